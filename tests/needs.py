"""What a test needs from the machine. Without it the test skips, except in CI, where it fails."""

import os
import shutil

import pytest


def lacking(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {what}.")


def need_program(*names):
    """The path of the first of these that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(
        f"{' or '.join(names)} on the PATH"
    )
