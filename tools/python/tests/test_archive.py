"""The folder that the wheel holds is the archive's, so these test both."""

import shutil
import socket
import struct
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest

import opbn

ARCHIVE = Path(opbn.__file__).with_name("archive")


@pytest.fixture(scope="module")
def launcher(tmp_path_factory):
    moved = shutil.copytree(ARCHIVE, tmp_path_factory.mktemp("a space") / "opbn", copy_function=shutil.copy)
    return moved / "bin/opbn"


def run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True)


def test_runs_the_vector_kernels_with_no_warning(launcher):
    version = run(launcher, "--version")
    assert "Kernels: vector" in version.stdout
    assert "WARNING" not in version.stderr


@pytest.mark.skipif(not (ARCHIVE / "lib/opbn.aot").exists(), reason="it was built before JDK 25")
def test_the_cache_fits_again_after_one_run(launcher, monkeypatch):
    run(launcher, "--version")
    monkeypatch.setenv("JAVA_OPTS", "-XX:AOTMode=on -Xlog:aot")
    assert "Using AOT-linked classes: true" in run(launcher, "--version").stdout


def test_draws_where_the_system_has_no_font(launcher, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("fonts.conf").write_text("<fontconfig/>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    monkeypatch.setenv("JAVA_OPTS", f"-Duser.home={tmp_path}")
    Path("pairs.csv").write_text(",cat,dög,cow,elk\ncat,0,2,5,6\ndög,2,0,4,5\ncow,5,4,0,2\nelk,6,5,2,0\n")
    assert "font" not in run(launcher, "map", "--judgments", "pairs.csv", "--out", "map.png").stderr
    assert min(struct.unpack(">II", Path("map.png").read_bytes()[16:24])) > 1000


def test_serves_a_study(launcher, tmp_path):
    (tmp_path / "items.txt").write_text("cat\ndog\ncow\nelk\n")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--study", "study", "--items", "items.txt", "--question", "kind=Which is closer?", "--port", str(port)]
    with subprocess.Popen([launcher, "collect", *options], cwd=tmp_path) as server:
        try:
            while socket.socket().connect_ex(("127.0.0.1", port)) != 0:
                assert server.poll() is None
                time.sleep(0.1)
            assert b"<html" in urllib.request.urlopen(f"http://127.0.0.1:{port}/").read()
        finally:
            server.terminate()
