import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(params=["heist", "timebreaker", "breakthesafe"])
def game(request):
    return request.param


@pytest.fixture(scope="session")
def go_module():
    """The Go module, which lies around python/ or at HEISTGAMES_MODULE."""
    return Path(os.environ.get("HEISTGAMES_MODULE", Path(__file__).parents[2]))


@pytest.fixture
def go_run(go_module):
    """Runs a Go program, and returns what it prints."""

    def run(*args):
        return subprocess.run(
            ["go", "run", *args], cwd=go_module, stdout=subprocess.PIPE, text=True, check=True
        ).stdout

    return run


@pytest.fixture
def fresh_python():
    """Runs code in a new interpreter, and returns what it prints."""

    def run(code):
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
