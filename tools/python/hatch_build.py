"""Builds the archive's folder with Maven, and puts it in the wheel."""

import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ArchiveHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        tools = Path(self.root).parent
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError(
                "Building OPBN needs Maven and a JDK, though the installed package needs neither. "
                "`conda install -c conda-forge maven openjdk=25` gets both."
            )
        # Without CI, whose lint checks are no part of installing.
        variables = {name: value for name, value in os.environ.items() if name != "CI"}
        options = ["-B", "-q", "-Parchive", "-Darchive.unpacked", "-pl", "tools", "-am", "-Dmaven.test.skip"]
        subprocess.run([maven, *options, "package"], cwd=tools.parent, env=variables, check=True)
        build_data["force_include"][str(tools / "target/archive/opbn")] = "opbn/archive"
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
