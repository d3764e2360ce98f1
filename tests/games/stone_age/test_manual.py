import doctest
import json
import re
from pathlib import Path
from typing import get_args

from rumpus.core.codec import decode, encode
from rumpus.games.stone_age.cards import CARDS
from rumpus.games.stone_age.moves import Move
from rumpus.games.stone_age.options import Options

MANUAL = Path(__file__).parents[3] / "docs" / "stone-age.md"
TEXT = MANUAL.read_text(encoding="utf-8")


def rows(pattern):
    return re.findall(pattern, TEXT, re.MULTILINE)


def test_the_library_example_runs():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")

    assert outcome.attempted
    assert not outcome.failed


def test_every_option_is_listed_with_its_default():
    listed = rows(r'^\| `(\w+)` \| `(".*?"|false|null)` \|')

    assert {name: json.loads(default) for name, default in listed} == encode(Options())


def test_every_move_is_listed_with_its_class():
    examples, names = zip(*rows(r"^\| `(\{.*\})` \| `(\w+)` \|"), strict=True)
    classes = tuple(type(decode(Move, json.loads(example))) for example in examples)

    assert classes == get_args(Move)
    assert names == tuple(each.__name__ for each in classes)


def test_the_score_file_scores_as_shown(rumpus, tmp_path):
    pad, shown = re.search(r"```json\n(.*?)```\s+```text\n(.*?)```", TEXT, re.DOTALL).groups()
    (tmp_path / "pad.json").write_text(pad, encoding="utf-8")

    _, out, _ = rumpus("stone-age", "score", tmp_path / "pad.json")

    assert out.split() == shown.split()


def test_every_card_is_listed_under_its_bottom():
    listed = {
        card: bottom.lower().replace(" ", "").removesuffix("s")
        for bottom, cards in rows(r"^\| ([\w ]+) \| (`card-.*) \|$")
        for card in re.findall(r"card-\d\d", cards)
    }

    assert listed == {
        card.id: card.symbol or f"{card.figures}{card.figure.lower()}" for card in CARDS.values()
    }
