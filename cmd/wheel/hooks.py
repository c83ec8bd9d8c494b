"""Hatchling's hooks, which put the binary and its Z3 into a wheel.

The binary is installed as a script, so that no Python starts before it. Z3 goes to lib/pinaka-go beside the
scripts' folder, which is where every scheme of pip puts a wheel's data. `make wheel` narrows the platform tag.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

LIBRARIES = "lib/pinaka-go"


def output_of(*command: str, cwd: str | None = None) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


class Version(MetadataHookInterface):  # type: ignore[misc]
    def update(self, metadata: dict[str, Any]) -> None:
        """Take the version from a tag such as v1.2, and count any other commit as a local build."""
        described = output_of("make", "--silent", "version", cwd=self.root)
        release = re.match(r"v(\d+(?:\.\d+)*)(?:-|$)", described)
        rest = described[release.end() :] if release else described
        local = ".".join(re.findall(r"[a-zA-Z0-9]+", rest))
        metadata["version"] = (release[1] if release else "0") + (f"+{local}" if local else "")


class Binary(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.folder = Path(tempfile.mkdtemp())
        binary = self.folder / "pinaka-go"
        subprocess.run(["make", "relocatable", f"OUTPUT={binary}"], cwd=self.root, check=True)
        name, library = bundle_on_macos(binary) if sys.platform == "darwin" else z3_on_linux(binary)
        platform = re.sub(r"[-.]", "_", sysconfig.get_platform())
        if sys.platform == "darwin":  # Python's own names the oldest system that Python runs on.
            platform = f"macosx_{output_of('sw_vers', '-productVersion').split('.')[0]}_0_{os.uname().machine}"
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
        build_data["shared_scripts"][str(binary)] = binary.name
        build_data["shared_data"][str(library)] = f"{LIBRARIES}/{name}"
        build_data["shared_data"][str(licence_of(library))] = f"{LIBRARIES}/Z3-LICENSE.txt"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self.folder)


def z3_on_linux(binary: Path) -> tuple[str, Path]:
    """Return the name by which the binary first seeks Z3, and the library that it loads here."""
    _, _, library = output_of(str(binary), "--version").partition("Z3 is loaded from ")
    return "libz3.so", Path(library).resolve()


def bundle_on_macos(binary: Path) -> tuple[str, Path]:
    """Have the binary seek Z3 along its run path. This is untested: we have no Mac."""
    linked = next(word for word in output_of("otool", "-L", str(binary)).split() if "libz3" in word)
    name = Path(linked).name
    output_of("install_name_tool", "-change", linked, f"@rpath/{name}", str(binary))
    output_of("codesign", "--force", "--sign", "-", str(binary))
    return name, Path(linked).resolve()


def licence_of(library: Path) -> Path:
    """Find the notice that came with the library, where Homebrew, Debian, Fedora and Arch put it."""
    for prefix in library.parents:
        for place in ("LICENSE.txt", "share/doc/libz3-4/copyright", "share/licenses/z3*/LICENSE*"):
            for notice in prefix.glob(place):
                return notice
    raise RuntimeError(f"{library} came without a licence notice, which the wheel must hold")
