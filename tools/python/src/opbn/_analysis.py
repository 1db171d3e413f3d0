"""The commands that need no trained model, or take one as an option."""

import os
from typing import Any

import pandas as pd

from opbn._call import Answers, facts, table
from opbn._model import Map, Model


def map(answers: Answers | None = None, **options: Any) -> Map:
    """The items on a plane, with error ellipses."""
    return Map._draw(judgments=answers, **options)


def people(answers: Answers, **options: Any) -> pd.DataFrame:
    """How each person answered, and whom to exclude. Other functions take the result as `exclude`."""
    return table("people", judgments=answers, **options)


def compare(answers: Answers | None = None, **options: Any) -> pd.DataFrame:
    """Groups of people (`by`), or spaces (`model`, `items`). The frame's `attrs` hold all that the command found."""
    result = facts("compare", judgments=answers, **options)
    # Where several spaces are scored, each gets a row.
    rows = [row | space for row in result["comparisons"] for space in row.get("spaces", [{}])]
    frame = pd.json_normalize(rows).drop(columns=["spaces", "differences", "notes"], errors="ignore")
    frame.attrs.update(result)
    return frame


def suggest(answers: Answers | None = None, *, count: int, **options: Any) -> pd.DataFrame:
    """The trials to ask next: the most telling for a `model`, or else random ones that cover `items`."""
    return table("suggest", judgments=answers, count=count, **options)


def dimensions(model: Model | str | os.PathLike[str], **options: Any) -> pd.DataFrame:
    """What a model's axes are: the items at their ends, and the `labels` that they follow."""
    return table("dimensions", model=model, **options)
