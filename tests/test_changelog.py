"""The checks that the web build makes on CHANGELOG.md, and what it reads from it."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.needs import need_program

WEB = Path(__file__).parent.parent / "web"

READ_EACH = """
import { readFileSync } from "node:fs";
import { runnerImport } from "vite";
const { readChangelog } = (await runnerImport("./build/changelog.ts")).module;
const read = (text) => {
  try { return readChangelog(text, "0.10.0") } catch (error) { return error.message }
};
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(read)));
"""

CLEAN = """# Changelog

## 0.10.0 - 2027-02-01

- Play darts,
  with `bots`.
- Undo.

## 0.9.1 - 2027-01-31

- Chat.
"""
AS_READ = [
    {"version": "0.10.0", "date": "2027-02-01", "changes": ["Play darts, with `bots`.", "Undo."]},
    {"version": "0.9.1", "date": "2027-01-31", "changes": ["Chat."]},
]
AS_TYPED = [
    CLEAN,
    "\ufeff" + CLEAN.removeprefix("# Changelog\n\n").replace("\n", "\r\n"),
    CLEAN.replace("\n", "  \n").replace("\n- ", "\n* "),
    CLEAN.replace("0.10.0 - 2027-02-01", "[0.10.0] – 2027-02-01\n### Added"),
    CLEAN.replace("0.9.1 - 2027-01-31", "v0.9.1 (2027-01-31)").rstrip(),
]
FAULTY = {
    "": "0.10.0, must be the first entry",
    CLEAN.replace("0.10.0", "0.11.0"): "0.10.0, must be the first entry",
    CLEAN.replace("0.9.1", "0.10.1"): "0.10.0 stands above 0.10.1",
    CLEAN.replace("0.9.1", "0.10.0"): "newest first",
    CLEAN.replace("2027-01-31", "2027-03-01"): "newest first",
    CLEAN.replace(" - 2027-01-31", ""): "0.9.1 needs a date",
    CLEAN.replace("2027-02-01", "2027-02-30"): "0.10.0 needs a date",
    CLEAN.replace("- Chat.", "-"): "0.9.1 must list a change",
    CLEAN.replace("0.9.1", "Earlier"): "must begin with a version",
}


@pytest.fixture(scope="module")
def read():
    texts = [*AS_TYPED, *FAULTY]
    command = [need_program("node"), "--input-type=module", "--eval", READ_EACH]
    output = subprocess.check_output(command, input=json.dumps(texts).encode(), cwd=WEB)
    return dict(zip(texts, json.loads(output), strict=True))


def test_a_changelog_reads_the_same_however_it_was_typed(read):
    assert [read[text] for text in AS_TYPED] == [AS_READ] * len(AS_TYPED)


def test_a_faulty_changelog_fails_the_build_and_says_why(read):
    for text, cause in FAULTY.items():
        assert cause in read[text]
