"""The README and docs/ hang together."""

import re
from pathlib import Path

import pytest

from rumpus.catalog import GAME_IDS

ROOT = Path(__file__).parents[1]
README, MANUAL = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))


def links_in(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)]+)", prose)
    for path, _, anchor in (target.partition("#") for target in targets):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [README, *MANUAL], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in links_in(page):
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


def test_the_readme_leads_to_every_page():
    assert set(MANUAL) - {target for target, _ in links_in(README)} == set()


def test_every_game_has_a_page():
    assert set(GAME_IDS) - {page.stem for page in MANUAL} == set()
