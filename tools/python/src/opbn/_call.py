"""One run of a command: keywords become options, and data becomes files in a folder that is then deleted."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import numpy as np
import numpy.typing as npt
import pandas as pd

from opbn import _engine, _tables

Data: TypeAlias = str | os.PathLike[str] | pd.DataFrame | npt.ArrayLike
# A list is several files, and a mapping names each one's question.
Answers: TypeAlias = Data | list[Data] | Mapping[str, Data]

BY_ID = {"items", "labels", "people"}
FILES = BY_ID | {"judgments", "candidates", "exclude", "model", "from"}
# A list of any other option's values is joined by commas.
REPEATED = {"id", "where", "test-where", "out", "pretrained"}


@dataclass(frozen=True, repr=False)
class Stored:
    """A model file's bytes, and what its ids were in Python."""

    content: bytes
    ids: _tables.Ids


class Call:
    def __init__(self, command: str, options: Mapping[str, Any]) -> None:
        self.ids = _tables.Ids()
        self._command = command
        self._options = {name.rstrip("_").replace("_", "-"): value for name, value in options.items()}
        self._quiet = bool(self._options.pop("quiet", False))

    def __enter__(self) -> "Call":
        self._temporary = TemporaryDirectory(prefix="opbn-")
        self.folder = Path(self._temporary.name)
        return self

    def __exit__(self, *failure: object) -> None:
        self._temporary.cleanup()

    def run(self, *more: str) -> str:
        arguments = [self._command]
        for name, given in self._options.items():
            flag = ("-" if len(name) == 1 else "--") + name
            arguments += [f"{flag}={value}" for value in self._values(name, given)]
        return _engine.run([*arguments, *more], self.folder, self._quiet)

    def out(self, name: str) -> str:
        return f"--out={self.folder / name}"

    def _values(self, name: str, given: Any) -> list[str]:
        if given is None:
            return []
        if isinstance(given, Mapping):
            return [f"{key}={value}" for key, each in given.items() for value in self._each(name, each, joins=False)]
        return self._each(name, given, joins=name not in REPEATED)

    def _each(self, name: str, given: Any, *, joins: bool) -> list[str]:
        if name in FILES:
            several = isinstance(given, list | tuple) and all(map(_is_one_file, given))
            return [self._file(name, each) for each in (given if several else [given])]
        values = list(given) if pd.api.types.is_list_like(given) else [given]
        if name == "ids" and pd.api.types.is_list_like(given):
            return [self._names(values)]
        if name == "id":
            self.ids.learn(values)
            values = [self.ids.text(value) for value in values]
        words = [str(value).lower() if isinstance(value, bool) else str(value) for value in values]
        return [",".join(words)] if joins else words

    def _file(self, name: str, data: Any) -> str:
        if isinstance(data, str | os.PathLike):
            return os.path.expanduser(data)
        if isinstance(data, Stored):
            self.ids.include(data.ids)
            (file := self._new_file(name, "opbn")).write_bytes(data.content)
        elif isinstance(data, pd.DataFrame | pd.Series) or np.asarray(data).dtype.kind not in "biuf":
            _tables.write(pd.DataFrame(data), file := self._new_file(name, "csv"), self.ids, by_id=name in BY_ID)
        else:
            array = np.asarray(data)
            # The ids are the rows' numbers, or those in the cells.
            self.ids.learn(range(max(array.shape[:2], default=0)))
            self.ids.learn(() if name in BY_ID else np.unique(array))
            np.save(file := self._new_file(name, "npy"), array)
        return str(file)

    def _names(self, names: list[Any]) -> str:
        self.ids.learn(names)
        (file := self._new_file("ids", "txt")).write_text("".join(f"{name}\n" for name in ["id", *names]), "utf-8")
        return str(file)

    def _new_file(self, option: str, extension: str) -> Path:
        earlier = len(list(self.folder.glob(f"{option}*")))
        return self.folder / f"{option}{earlier + 1 if earlier else ''}.{extension}"


def _is_one_file(data: object) -> bool:
    return isinstance(data, str | os.PathLike | pd.DataFrame | Stored) or np.ndim(data) > 1  # type: ignore[arg-type]


def table(command: str, **options: Any) -> pd.DataFrame:
    with Call(command, options) as call:
        call.run(call.out("table.csv"))
        return (_tables.read_square if command == "distances" else _tables.read)(call.folder / "table.csv", call.ids)


def facts(command: str, **options: Any) -> dict[str, Any]:
    with Call(command, options) as call:
        result: dict[str, Any] = json.loads(call.run("--json"))
        return result
