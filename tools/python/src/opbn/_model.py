"""Training, and what a trained model can do."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from opbn import _tables
from opbn._call import Answers, Call, Data, Stored, facts, table


@dataclass(frozen=True, repr=False)
class Map:
    """A figure that shows itself in a notebook. `table` has its numbers."""

    svg: str
    table: pd.DataFrame

    @classmethod
    def _draw(cls, **options: Any) -> "Map":
        with Call("map", options) as call:
            call.run(call.out("map.svg"), call.out("map.csv"))
            return cls((call.folder / "map.svg").read_text("utf-8"), _tables.read(call.folder / "map.csv", call.ids))

    def save(self, path: str | os.PathLike[str]) -> None:
        if Path(path).suffix.lower() != ".svg":
            raise ValueError(f"A map is saved as .svg. For another format, draw it with out={str(path)!r}.")
        Path(path).expanduser().write_text(self.svg, "utf-8")

    def _repr_svg_(self) -> str:
        return self.svg[self.svg.index("<svg") :]


@dataclass(frozen=True, repr=False)
class Model(Stored):
    """A trained model. It is immutable, and can be pickled. `summary` is what training printed."""

    summary: str = ""

    def embed(self, items: Data | None = None, **options: Any) -> pd.DataFrame:
        """A row for each training item, or for each of these, indexed by id."""
        return table("embed", model=self, items=items, **options)

    def predict(self, answers: Answers, items: Data | None = None, **options: Any) -> pd.DataFrame:
        """Each usable answer, and what the model expects of it."""
        return table("predict", model=self, judgments=answers, items=items, **options)

    def neighbors(self, id: Any = None, k: int = 10, **options: Any) -> pd.DataFrame:
        """The nearest items to one id, to each of a list, or to every item."""
        return table("neighbors", model=self, id=id, k=k, **options)

    def distances(self, items: Data | None = None, **options: Any) -> pd.DataFrame:
        return table("distances", model=self, items=items, **options)

    def evaluate(self, answers: Answers, items: Data | None = None, **options: Any) -> dict[str, Any]:
        return facts("evaluate", model=self, judgments=answers, items=items, **options)

    def info(self) -> dict[str, Any]:
        return facts("info", model=self)

    def map(self, **options: Any) -> Map:
        return Map._draw(model=self, **options)

    def dimensions(self, **options: Any) -> pd.DataFrame:
        """What the axes are: the items at their ends, and the `labels` that they follow."""
        return table("dimensions", model=self, **options)

    def suggest(self, answers: Answers | None = None, *, count: int, **options: Any) -> pd.DataFrame:
        """The trials to ask next, other than those that these answer."""
        return table("suggest", model=self, judgments=answers, count=count, **options)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that the command line and the Java library read, whole or not at all."""
        target = Path(path).expanduser().resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            draft.write_bytes(self.content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def __repr__(self) -> str:
        return self.summary or "<opbn.Model>"


def train(answers: Answers | None, items: Data | None = None, **options: Any) -> Model:
    """Trains a model. Without `items`, the answers' ids are the items."""
    if "out" in options:
        raise TypeError("train takes no `out`. Call `save` on the model that it returns.")
    with Call("train", dict(items=items, judgments=answers, **options)) as call:
        summary = call.run(call.out("model.opbn"))
        return Model((call.folder / "model.opbn").read_bytes(), call.ids, summary)


def load(path: str | os.PathLike[str]) -> Model:
    """Reads a model file. Its ids are texts, as they are in the file."""
    with Call("info", {"model": path}) as call:
        summary = call.run()
        return Model(Path(path).expanduser().read_bytes(), call.ids, summary)
