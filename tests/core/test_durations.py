import pytest
from hypothesis import given
from hypothesis import strategies as st

from rumpus.core.durations import LONGEST, MINUTE, SECOND, parse_duration
from rumpus.core.errors import Malformed


@pytest.mark.parametrize(
    "typed",
    [
        *("1:30", "01:30", "0:01:30", "1 : 30", "90s", "90 S", "90 seconds", "90 sec."),
        *("1.5m", "1,5 m", "1.500 min", "0,025h", "1m30", "1m 30s", "1 minute, 30 seconds"),
        *("  90s\r\n", "\ufeff90s", "90\u00a0s", "\uff19\uff10s"),
    ],
)
@pytest.mark.parametrize("bare", [SECOND, MINUTE])
def test_a_minute_and_a_half_can_be_typed_in_many_ways(typed, bare):
    assert parse_duration(typed, bare) == 90_000


@pytest.mark.parametrize(
    ("typed", "millis"),
    [
        ("0", 0),
        (":45", 45_000),
        ("90:00", 5_400_000),
        ("1:02:03", 3_723_000),
        ("0:01.5", 1_500),
        ("1h", 3_600_000),
        ("1h30", 5_400_000),
        ("1h 5s", 3_605_000),
        (".5m", 30_000),
        ("1.001s", 1_001),
        ("0.0005s", 1),
        ("0.0004s", 0),
        ("24h", LONGEST),
    ],
)
def test_a_duration_is_exact_to_the_millisecond(typed, millis):
    assert parse_duration(typed, SECOND) == millis


@pytest.mark.parametrize("typed", [90, "90", "90.", "90,0"])
def test_a_bare_number_takes_the_unit_of_its_field(typed):
    assert parse_duration(typed, SECOND) == 90 * SECOND
    assert parse_duration(typed, MINUTE) == 90 * MINUTE


NONSENSE = [
    *("", " ", "soon", "m", ".", ":", "1:", "1:5", "1:60", "1:60:00", "1:2:03", "1:00:00:00"),
    *("1:30m", "1 30", "1 0:30", "30s 1m", "1m 1m", "30s 5", "1.2.3", "1e3", "nan", "5 days"),
    *("500ms", "1_000", "²", "9" * 50),
]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "Must be a duration") for typed in NONSENSE),
        *((typed, "negative") for typed in (-5, "-5", "- 1:30", "−.5m")),
        *((typed, "at most 24 hours") for typed in ("24:00:01", "25h", 2**53 - 1)),
        ("1,500", "comma"),
    ],
)
def test_what_is_no_duration_is_refused_beside_its_field(typed, reason):
    with pytest.raises(Malformed, match=reason) as refusal:
        parse_duration(typed, SECOND, "bank")

    assert refusal.value.field == "bank"


@given(st.lists(st.text("0123456789:., hms-", max_size=7), min_size=50))
def test_any_text_is_either_read_or_refused(texts):
    for text in texts:
        try:
            duration = parse_duration(text, MINUTE)
        except Malformed:
            continue
        assert type(duration) is int
        assert 0 <= duration <= LONGEST
