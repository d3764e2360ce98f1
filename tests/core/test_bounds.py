from typing import Annotated

import pytest
from pydantic import TypeAdapter

from rumpus.core.bounds import AtMost, Between, Text
from rumpus.core.errors import Malformed


@pytest.mark.parametrize(
    ("bound", "value", "kept"),
    [
        (Between(1, 6), 1, 1),
        (Between(1, 6), 6, 6),
        (AtMost(2), (1, 2), (1, 2)),
        (Text(6), "  Ada \t\r\n Bo\u00a0", "Ada Bo"),
        (Text(3), "\u202eAda\u2066", "Ada"),
        (Text(3), "\ufeffAda", "Ada"),
        (Text(9), "<b>Zoë", "<b>Zoë"),
        (Text(9), "👩\u200d🚀", "👩\u200d🚀"),
        (Text(9, shortest=0), " ", ""),
    ],
)
def test_a_value_within_its_bound_is_kept_and_text_is_tidied(bound, value, kept):
    assert bound.check(value) == kept


@pytest.mark.parametrize(
    ("bound", "value", "reason"),
    [
        (Between(1, 6), 0, "from 1 to 6"),
        (Between(1, 6), 7, "from 1 to 6"),
        (AtMost(2), (1, 2, 3), "at most 2"),
        (Text(3), "Adam", "at most 3"),
        (Text(9, shortest=4), " Ada ", "at least 4"),
        *((Text(9), blank, "empty") for blank in ("", " \n", "\u200b \u200b")),
        *((Text(9), f"A{control}da", "control") for control in "\x00\x1b\x7f\x9b"),
    ],
)
def test_a_value_beyond_its_bound_is_refused(bound, value, reason):
    with pytest.raises(Malformed, match=reason):
        bound.check(value)


@pytest.mark.parametrize(
    ("shape", "keywords"),
    [
        (Annotated[int, Between(1, 6)], {"minimum": 1, "maximum": 6}),
        (Annotated[tuple[int, ...], AtMost(2)], {"maxItems": 2}),
        (Annotated[str, Text(9)], {"minLength": 1, "maxLength": 9}),
    ],
)
def test_a_bound_reaches_the_json_schema(shape, keywords):
    assert TypeAdapter(shape).json_schema().items() >= keywords.items()
