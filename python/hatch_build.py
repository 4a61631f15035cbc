"""Builds the Go library into the wheel, and puts its source into the sdist."""

import importlib.util
import json
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BRIDGE = "./python/bridge"
LIBRARY = "_bridge" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
OLDEST_MACOS = "12.0"  # that Go supports

# The paths of the module's own files in each package that the bridge needs.
FILES = """{{if .Module}}{{if .Module.Main}}{{$dir := .Dir}}
{{range .GoFiles}}{{$dir}}/{{.}}
{{end}}{{range .CgoFiles}}{{$dir}}/{{.}}
{{end}}{{range .EmbedFiles}}{{$dir}}/{{.}}
{{end}}{{end}}{{end}}"""


class GoBuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root).resolve()
        self.module = root / "go" if (root / "go" / "go.mod").exists() else root.parent
        self.scratch = tempfile.TemporaryDirectory()
        files = build_data["force_include"]
        if self.target_name == "sdist":
            for source in self.go_sources():
                files[str(source)] = f"go/{source.relative_to(self.module).as_posix()}"
            return
        # An editable install imports from src, so its library must lie there.
        folder = root / "src" / "heistgames" if version == "editable" else Path(self.scratch.name)
        self.build_library(folder / LIBRARY)
        if version != "editable":
            files[str(folder / LIBRARY)] = f"heistgames/{LIBRARY}"
            files[str(self.module / "LICENSE")] = "heistgames/LICENSE"
        build_data["pure_python"] = False
        tag = platform_tag()
        if sys.platform == "linux" and importlib.util.find_spec("auditwheel"):
            tag = self.audited_tag(folder / LIBRARY, tag)
        build_data["tag"] = f"py3-none-{tag}"  # ctypes needs no one Python's ABI

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

    def go_sources(self) -> list[Path]:
        listed = self.go("list", "-tags=python", "-deps", "-f", FILES, BRIDGE).splitlines()
        return [Path(name) for name in listed if name] + [
            self.module / name for name in ("go.mod", "go.sum", "LICENSE")
        ]

    def build_library(self, library: Path) -> None:
        built = Path(self.scratch.name) / "build" / LIBRARY  # Go writes a C header beside it
        flags = ["-tags=python", "-buildmode=c-shared", "-trimpath", "-buildvcs=false", "-ldflags=-s -w"]
        self.go("build", *flags, "-o", str(built), BRIDGE)
        shutil.move(built, library)

    def audited_tag(self, library: Path, plain: str) -> str:
        """Asks auditwheel which C libraries can load ours. It reads only wheels, so it gets a bare one."""
        trial = Path(self.scratch.name) / f"trial-0-py3-none-{plain}.whl"
        with zipfile.ZipFile(trial, "w") as wheel:
            wheel.write(library, LIBRARY)
            wheel.writestr("trial-0.dist-info/RECORD", f"{LIBRARY},,\n")
        report = subprocess.check_output([sys.executable, "-m", "auditwheel", "show", "--json", trial])
        return str(json.loads(report)["overall_tag"])

    def go(self, *args: str) -> str:
        if not (self.module / "go.mod").exists():
            raise RuntimeError(
                "python/ needs the Go module around it: install from a whole clone, or a wheel"
            )
        if shutil.which("go") is None:
            raise RuntimeError(
                "building heistgames needs Go 1.25 or later and a C compiler; a wheel needs neither"
            )
        settings = {"CGO_ENABLED": "1", "GOWORK": "off", "MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
        done = subprocess.run(
            ["go", *args],
            cwd=self.module,
            env=os.environ | settings,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        )
        return done.stdout


def platform_tag() -> str:
    # A universal Python says so, but Go builds for one processor.
    name = (
        f"macosx-{OLDEST_MACOS}-{platform.machine()}"
        if sys.platform == "darwin"
        else sysconfig.get_platform()
    )
    return name.replace("-", "_").replace(".", "_")
