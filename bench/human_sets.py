"""Splits the published sets of people's answers for the benchmarks of the whole command. docs/results.md credits them."""
import csv
import json
import random
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
JAR = ROOT / "tools" / "target" / "opbn.jar"
NAMES = ["materials-500", "materials", "eggs", "musicians"]
DATA_HELP = "a folder that holds materials/, alien-eggs/ and musicians/"


@dataclass(frozen=True)
class Study:
    """The files that OPBN reads, and the same answers as single votes of (anchor, closer, farther)."""

    training_file: Path
    test_file: Path
    training: list[tuple[str, ...]]
    test: list[tuple[str, ...]]
    images: Path | None = None


def load(name: str, data: Path, scratch: Path, seed: int) -> Study:
    if name == "eggs":
        return _eggs(data / "alien-eggs" / "responses.csv", scratch)
    if name == "musicians":
        files = [data / "musicians" / part for part in ("train.txt", "test.txt")]
        rows = [[tuple(line.split()) for line in file.read_text().splitlines()] for file in files]
        return Study(*files, *([row for row in part if len(set(row)) == 3] for part in rows))
    files = [data / "materials" / part for part in ("train.csv", "test.csv")]
    training, test = ([tuple(row[:3]) for row in _read(file)[1:] for _ in range(int(row[3]))] for file in files)
    if name == "materials-500":
        training = random.Random(seed).sample(training, 500)
        files[0] = _write(scratch / "500.csv", [("anchor", "closer", "farther"), *training])
    return Study(*files, training, test, data / "materials" / "ennis")


def train(opbn: list[str | Path], study: Study, images: Path | None, scratch: Path) -> tuple[float, float]:
    """The seconds that `train` takes with no options, and the percentage of the test answers that its model matches."""
    model = scratch / "model.opbn"
    items = ["--items", images] if images else []
    seconds, _ = timed(*opbn, "train", *items, "--judgments", study.training_file, "--out", model)
    _, scores = timed(*opbn, "evaluate", "--model", model, "--judgments", study.test_file, "--json")
    return seconds, 100 * json.loads(scores)["overall"]["accuracy"]["value"]


def timed(*command: str | Path, **options) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode:
        raise SystemExit(done.stderr)
    return time.perf_counter() - start, done.stdout


def _eggs(file: Path, scratch: Path) -> Study:
    header, *rows = _read(file)
    anchor, left, right, answer, label = map(header.index, ("Center", "Left", "Right", "Answer", "Alg.Label"))
    parts = [[row for row in rows if (row[label] == "Test") == is_test] for is_test in (False, True)]
    files = [_write(scratch / name, [header, *part]) for name, part in zip(("eggs.csv", "eggs-test.csv"), parts)]
    votes = [[(row[anchor], row[answer], row[right if row[answer] == row[left] else left]) for row in part] for part in parts]
    return Study(*files, *votes)


def _read(file: Path) -> list[list[str]]:
    with file.open(newline="") as text:
        return list(csv.reader(text))


def _write(file: Path, rows: list) -> Path:
    with file.open("w", newline="") as text:
        csv.writer(text).writerows(rows)
    return file
