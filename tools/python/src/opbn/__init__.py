"""Bayesian embeddings from items and similarity judgments.

Each function runs the `opbn` command of its name, and takes that command's options as keywords:
`--choice-codes 0,1` is `choice_codes=(0, 1)`, and `--from` is `from_`. A file may be a data frame or an array.
"""

from opbn._analysis import compare, dimensions, map, people, suggest
from opbn._engine import InputError, OpbnError, OpbnWarning
from opbn._model import Map, Model, load, train

__all__ = [
    "InputError",
    "Map",
    "Model",
    "OpbnError",
    "OpbnWarning",
    "compare",
    "dimensions",
    "load",
    "map",
    "people",
    "suggest",
    "train",
]
