"""Installed outside the checkout, Rumpus serves its app. Build tools come from the caches."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

from tests.needs import need_program
from tests.serving import Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent


def uv(*arguments, **settings):
    env = os.environ | {"UV_OFFLINE": "1", "npm_config_offline": "true"} | settings
    subprocess.run([need_program("uv"), *map(str, arguments)], env=env, check=True)


def install(requirement, folder):
    """The libraries are borrowed from this environment, so that nothing is downloaded."""
    venv = folder / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--no-deps", "--python", venv, requirement)
    packages = next(venv.rglob("site-packages"))
    assert (packages / "rumpus" / "static" / "index.html").is_file()
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return shutil.which("rumpus", path=next(venv.glob("[bS]*")))


def assert_serves_the_app(program, folder):
    with (
        Server(folder / "data", program=program) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        script = re.search(r'<script [^>]*src="([^"]+)"', client.get("/").text)[1]
        assert "Host a room" in client.get(script).text
        assert client.post("/api/guests", json={"name": "Ada"}).status_code == 201


def test_from_a_wheel_built_out_of_the_sdist_with_no_node(tmp_path):
    subprocess.run([need_program("git"), "clone", "--quiet", ROOT, tmp_path / "clone"], check=True)
    uv("build", "--sdist", "--out-dir", tmp_path, tmp_path / "clone")
    sdist = next(tmp_path.glob("*.tar.gz"))
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, sdist, PATH="")

    assert_serves_the_app(install(next(tmp_path.glob("*.whl")), tmp_path), tmp_path)


def test_from_git(tmp_path):
    assert_serves_the_app(install(f"git+{ROOT.as_uri()}", tmp_path), tmp_path)
