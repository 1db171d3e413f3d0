"""Data frames to CSV and back, with ids that return as they went in."""

import csv
import re
import unicodedata
from collections.abc import Hashable, Iterable
from numbers import Real
from pathlib import Path
from typing import Any

import pandas as pd

# Columns of the commands' tables that hold an item, a person or a question.
ID_COLUMN = re.compile(
    r"id|neighbor|question|annotator|sort|anchor|a|b|c|item|odd|(closer|farther|left|right|rank|unranked|option)\d*"
)
# OPBN puts an apostrophe before a cell that a spreadsheet would run, and takes one off when it reads.
GUARDED = re.compile(r"'['\x00- ]*[=+\-@]")


class Ids:
    """What each text in OPBN's files stood for in Python: "7" may be 7, and "007" is always "007"."""

    def __init__(self) -> None:
        self._values: dict[str, Hashable] = {}

    def include(self, other: "Ids") -> None:
        self._values |= other._values

    def learn(self, values: Iterable[Any]) -> None:
        """Texts win over numbers, since a number that looks the same may be a count or a rating."""
        for value in values:
            if isinstance(value, str):
                self._values[value] = value
                self._values.setdefault(_tidy(value), value)
            elif isinstance(value, Real):
                if float(value).is_integer():
                    self._values.setdefault(str(whole := int(value)), whole)  # type: ignore[call-overload]
            elif isinstance(value, Hashable):
                self._values.setdefault(str(value), value)

    def text(self, value: object) -> str:
        """What OPBN calls this id."""
        return _tidy(value) if self[_tidy(value)] == value else str(value)

    def __getitem__(self, text: str) -> Hashable:
        return self._values.get(text, text)


def _tidy(value: object) -> str:
    """An id as OPBN holds it, once it has read it from a file."""
    return re.sub(r"^(\d+)\.0+$", r"\1", unicodedata.normalize("NFC", str(value).strip()))


def write(frame: pd.DataFrame, file: Path, ids: Ids, *, by_id: bool) -> None:
    """With `by_id`, a row is an item or a person, whom the index names unless there is a column "id"."""
    frame = frame.copy()
    numbered = frame.columns.equals(pd.RangeIndex(frame.shape[1]))
    is_matrix = not by_id and frame.index.equals(frame.columns) and not numbered
    if by_id:
        frame = frame.add_prefix("x") if numbered else frame
        if "id" not in [str(name).lower() for name in frame.columns]:
            frame = frame.rename_axis(index="id").reset_index()
    elif is_matrix:
        frame = frame.rename_axis(index="").reset_index()
    elif any(frame.index.names) or not pd.api.types.is_integer_dtype(frame.index):
        unnamed = [str(name or "") for name in frame.index.names]
        frame = frame.rename_axis(index=unnamed).reset_index(drop=set(unnamed) <= set(frame.columns))
    for place, (name, column) in enumerate(frame.items()):
        if not by_id or str(name).lower() == "id":
            ids.learn(column.dropna().unique())
        if not pd.api.types.is_numeric_dtype(column):
            frame.isetitem(place, column.astype(object).map(_guard).to_numpy())
    frame.to_csv(file, index=False, header=by_id or not numbered, quoting=csv.QUOTE_NONNUMERIC)


def read(file: Path, ids: Ids) -> pd.DataFrame:
    """Indexed by the column "id", if there is one."""
    texts = pd.read_csv(file, dtype=str, keep_default_na=False).rename(columns=_unguard)
    frame = pd.DataFrame({name: _typed(str(name), column, ids) for name, column in texts.items()})
    return frame.set_index("id") if "id" in frame else frame


def read_square(file: Path, ids: Ids) -> pd.DataFrame:
    """A matrix whose columns are its rows, whatever they are called."""
    cells = pd.read_csv(file, dtype=str, keep_default_na=False, header=None, skiprows=1)
    index = pd.Index(_typed("id", cells[0], ids), name="id")
    return pd.DataFrame(cells.iloc[:, 1:].to_numpy(float), index=index, columns=index.rename(None))


def _typed(name: str, column: "pd.Series[str]", ids: Ids) -> "pd.Series[Any]":
    if ID_COLUMN.fullmatch(name):
        return pd.Series([ids[_unguard(text)] if text else None for text in column])
    try:
        return pd.to_numeric(column)
    except ValueError:
        return column.map(_unguard)


def _guard(cell: object) -> object:
    return "'" + cell if isinstance(cell, str) and GUARDED.match(cell) else cell


def _unguard(cell: str) -> str:
    return cell[1:] if GUARDED.match(cell) else cell
