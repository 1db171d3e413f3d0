"""Runs the Java program that the package holds."""

import locale
import os
import re
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

PACKAGE = Path(__file__).parent
ARCHIVE = PACKAGE / "archive"
LOOK_UPS = ("neighbors", "predict", "embed", "distances", "evaluate", "info")
BAD_INPUT = 2
PROGRESS = re.compile(r" *\d+%|Still working")


class OpbnError(RuntimeError):
    """A command failed."""


class InputError(OpbnError, ValueError):
    """A command refused its input. The message says how to mend it."""


class OpbnWarning(UserWarning):
    """A result may not be what it seems."""


def main() -> None:
    """The `opbn` command."""
    if os.name == "nt":
        sys.exit(subprocess.call(_java(sys.argv[1:])))
    os.execv("/bin/sh", ["sh", str(ARCHIVE / "bin/opbn"), *sys.argv[1:]])


def run(arguments: Sequence[str], scratch: Path, quiet: bool) -> str:
    """The command's standard output. No message names the folder `scratch`, which is none of the user's business."""
    ours = f"{scratch}{os.sep}"
    variables = dict(os.environ)
    if locale.getpreferredencoding(False) in ("ANSI_X3.4-1968", "US-ASCII") or variables.get("LC_ALL") == "C":
        variables["LC_ALL"] = "C.UTF-8"
    with (
        tempfile.TemporaryFile() as stdout,
        subprocess.Popen(
            _java(arguments),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=variables,
            encoding="utf-8",
            errors="replace",
        ) as process,
    ):
        try:
            lines = (line.rstrip() for line in process.stderr or () if not line.startswith(f"Wrote {ours}"))
            said = _relay((line.replace(ours, "") for line in lines), quiet)
            process.wait()
        finally:
            process.kill()
            process.wait()
        stdout.seek(0)
        printed = [line for line in stdout.read().decode().splitlines() if not line.startswith(f"Wrote {ours}")]
    output = "\n".join(printed).replace(ours, "")
    for line in dict.fromkeys([*said, *output.splitlines()]):
        if line.startswith("Warning: "):
            warnings.warn(line.removeprefix("Warning: "), OpbnWarning, stacklevel=_depth())
    if process.returncode != 0:
        everything = "\n".join(said)
        message = (
            everything.partition("Error: ")[2] or f"Java ended with the code {process.returncode}. {everything}{output}"
        )
        raise (InputError if process.returncode == BAD_INPUT else OpbnError)(message)
    return output


def _java(arguments: Sequence[str]) -> list[str]:
    """As the archive's launchers start it. Java also ends if this process is killed."""
    cache = ARCHIVE / "lib/opbn.aot"
    return [
        str(ARCHIVE / "runtime/bin/java"),
        "-Xlog:disable",
        *([f"-XX:AOTCache={cache}"] if cache.exists() else []),
        *(["-XX:TieredStopAtLevel=1", "-Dopbn.archive.quick=true"] if arguments and arguments[0] in LOOK_UPS else []),
        f"-Dopbn.parent={os.getpid()}",
        *os.environ.get("JAVA_OPTS", "").split(),
        "-jar",
        str(ARCHIVE / "lib/opbn.jar"),
        *arguments,
    ]


def _relay(lines: Iterable[str], quiet: bool) -> list[str]:
    """Shows notes, and progress on one line that is wiped in the end. Returns all but the progress."""
    said: list[str] = []
    width = 0
    failed = False
    for line in lines:
        is_progress = PROGRESS.match(line) is not None
        failed = failed or line.startswith("Error: ")
        if not is_progress:
            said.append(line)
        if not (quiet or failed or line.startswith("Warning: ")):
            print(
                ("\r" if width else "") + line.ljust(width),
                end="" if is_progress else "\n",
                file=sys.stderr,
                flush=True,
            )
            width = len(line) if is_progress else 0
    if width:
        print("\r" + " " * width, end="\r", file=sys.stderr, flush=True)
    return said


def _depth() -> int:
    """The stack level of the user's own call, as seen from this function's caller."""
    frame, level = sys._getframe(1), 1
    while frame.f_back and Path(frame.f_code.co_filename).parent == PACKAGE:
        frame, level = frame.f_back, level + 1
    return level
