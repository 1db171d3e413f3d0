"""A scikit-learn estimator that can stand in for one of cblearn's."""

from collections.abc import Mapping
from numbers import Integral
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted

from opbn._model import train

Integers = npt.NDArray[np.int64]


class OPBN(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[misc, call-arg]
    """Embeds objects 0, 1, 2, ... from triplets (i, j, k), each of which says that i is more like j than like k.

    `y` may say for each row whether that holds (booleans), or by how many votes (negative for k). A sparse tensor of
    such votes does as well. With `n_components=None`, OPBN chooses. `options` are those of `opbn.train`.
    After `fit`, `embedding_` has a row for each object, and `model_` is the `opbn.Model`.
    """

    def __init__(
        self,
        n_components: int | None = 2,
        random_state: int | np.random.RandomState | None = None,
        verbose: bool = False,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self.n_components = n_components
        self.random_state = random_state
        self.verbose = verbose
        self.options = options

    def fit(self, X: Any, y: npt.ArrayLike | None = None, n_objects: int | None = None) -> "OPBN":
        triplets, votes = _votes(X, y)
        given = self.random_state
        seed = given if isinstance(given, Integral) else check_random_state(given).randint(2**31 - 1)
        answers = pd.DataFrame(_ordered(triplets, votes > 0), columns=["anchor", "closer", "farther"])
        options = {"dimensions": self.n_components, "seed": seed, "quiet": not self.verbose, **(self.options or {})}
        self.model_ = train(answers.assign(count=np.abs(votes)), **options)
        places = self.model_.embed(question="similarity", quiet=True)
        # An object in no triplet lies at the centre.
        objects = range(max(n_objects or 0, triplets.max() + 1))
        self.embedding_ = places.reindex(objects).fillna(places.mean()).to_numpy(float)
        self.n_features_in_ = 3
        return self

    def transform(self, X: Any = None) -> npt.NDArray[np.float64]:
        check_is_fitted(self)
        return self.embedding_

    def predict(self, X: Any, result_format: str | None = None) -> npt.NDArray[Any]:
        """The triplets in the embedding's order. As in cblearn, the formats "list-boolean" and "list-count" instead
        say for each row whether the lower-numbered of j and k is the closer."""
        triplets, _ = _votes(X, None)
        triplets = _ordered(triplets, triplets[:, 1] <= triplets[:, 2])
        holds = self._holds(triplets)
        formats = {"list-order": _ordered(triplets, holds), "list-boolean": holds, "list-count": np.where(holds, 1, -1)}
        if (result_format or "list-order") not in formats:
            raise ValueError(f"result_format must be one of {', '.join(formats)}, not {result_format!r}.")
        return np.asarray(formats[result_format or "list-order"])

    def score(self, X: Any, y: npt.ArrayLike | None = None) -> float:
        """The share of the votes that the embedding matches."""
        triplets, votes = _votes(X, y)
        return float(np.average(self._holds(triplets) == (votes > 0), weights=np.abs(votes)))

    def _holds(self, triplets: Integers) -> npt.NDArray[np.bool_]:
        places = self.transform()
        if triplets.max() >= len(places):
            raise ValueError(f"There is no object {triplets.max()}. Give fit n_objects={triplets.max() + 1}.")
        i, j, k = places[triplets.T]
        return np.asarray(np.linalg.norm(i - j, axis=1) < np.linalg.norm(i - k, axis=1))


def _votes(X: Any, y: npt.ArrayLike | None) -> tuple[Integers, Integers]:
    if hasattr(X, "tocoo"):
        matrix = X.tocoo()
        X, y = np.column_stack([matrix.row, *np.divmod(matrix.col, X.shape[0])]), matrix.data
    elif hasattr(X, "coords"):
        X, y = X.coords.T, X.data
    given = np.asarray(X)
    if (
        given.ndim != 2
        or given.shape[1] != 3
        or given.dtype.kind not in "iuf"
        or np.any((given < 0) | (given % 1 != 0))
    ):
        raise ValueError("X must have three columns of objects' numbers, from 0. opbn.train takes other answers.")
    responses = np.ones(len(given), bool) if y is None else np.asarray(y)
    votes = np.where(responses, 1, -1) if responses.dtype == bool else responses
    if votes.shape != (len(given),) or np.any((votes == 0) | (votes % 1 != 0)):
        raise ValueError(
            "y must have a boolean, or a whole number other than 0, for each row. Give 0 and 1 as booleans."
        )
    return given.astype(np.int64), votes.astype(np.int64)


def _ordered(triplets: Integers, keep: npt.NDArray[np.bool_]) -> Integers:
    return np.where(keep[:, None], triplets, triplets[:, [0, 2, 1]])
