import numpy as np
import pytest
from cblearn import datasets, utils
from sklearn.base import clone
from sklearn.model_selection import cross_val_score

from opbn.sklearn import OPBN


@pytest.fixture(scope="module")
def fitted(triplets):
    return OPBN(n_components=2, random_state=0).fit(triplets[:500], n_objects=18)


def test_has_a_row_for_each_object(fitted, triplets):
    assert fitted.transform(None).shape == (18, 2)
    assert fitted.score(triplets[500:]) > 0.85


@pytest.mark.parametrize("form", ["list-order", "list-boolean", "list-count"])
def test_predicts_as_cblearn_would_from_its_embedding(fitted, triplets, form):
    expected = datasets.triplet_response(triplets, fitted.embedding_, result_format=form)
    np.testing.assert_array_equal(fitted.predict(triplets, form), expected if form == "list-order" else expected[1])


@pytest.mark.parametrize("form", ["list-boolean", "list-count", "tensor-count"])
def test_takes_cblearns_formats(fitted, triplets, form):
    converted = utils.check_query_response(triplets, result_format=form)
    assert fitted.score(*(converted if isinstance(converted, tuple) else [converted])) == fitted.score(triplets)


def test_works_in_cross_validation(fitted, triplets):
    X, y = utils.check_query_response(triplets, result_format="list-boolean")
    assert cross_val_score(clone(fitted), X, y, cv=2).min() > 0.8


def test_does_not_guess_what_zero_means(triplets):
    with pytest.raises(ValueError, match="booleans"):
        OPBN().fit(triplets, np.arange(len(triplets)) % 2)
