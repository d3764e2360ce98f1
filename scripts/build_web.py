"""The build hook that puts the web app into the package, as `rumpus/static`."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebApp(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root) / "web"
        if not web.is_dir():
            return  # An sdist holds the built app in place of its source.
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Building Rumpus from a checkout needs Node.js 20.19 or newer.")
        wanted, installed = web / "package-lock.json", web / "node_modules" / ".installed-lock"
        if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
            subprocess.run([npm, "ci", "--include=dev", "--no-audit"], cwd=web, check=True)
            shutil.copyfile(wanted, installed)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
