"""Good input, spoiled at random. It reaches further into a parser than noise does.

The runs are seeded. `FUZZ_EFFORT=20` makes each twenty times as long, from other seeds.
"""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from random import Random

EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
GOLDEN = sorted((Path(__file__).parents[1] / "games" / "golden").glob("*.json"))

NUMBERS = [0, 1, -1, 2, 7, 16, 255, 10**4, 10**9, 10**13, 2**53 - 1, 1 - 2**53, 2**63, 10**400]
FLOATS = [0.5, -0.0, 1e308, float("nan"), float("inf")]
TEXTS = [
    *("", " ", "\0", "\n", "\ud83e", "\u202e", "\ufeff", "ß", "İ", "٣", "²", "🦣", "x" * 600),
    *("9" * 5000, "1e999", "NaN", "-", "%s", "{0}", "../x", "=1+1", "__class__", "1:99:99"),
    *("0000-00-00", "0001-01-01", "9999-12-31", "9999-12-31T23:59:59-23:59", "2024-02-30", "24:00"),
]
SHAPES = [None, True, False, [], {}, [[]], [None], [0] * 300, {"type": None}, {"type": []}, {"": 0}]
BYTES = [b"\0", b"\xff", b"\xff\xfe", b"\xed\xa0\xbe", b"\r", b"\n", b'"', b",", b";", b"\t", b"\\"]
BYTES += [b"[" * 2000, b'{"a":' * 2000, *(text.encode(errors="ignore") for text in TEXTS)]


def seeded(rounds):
    """A source of chance for each round."""
    return (Random(f"{EFFORT}.{number}") for number in range(rounds * EFFORT))


@contextmanager
def blamed_on(given):
    try:
        yield
    except Exception as error:
        error.add_note(f"The input was {given!a:.3000}")
        raise


def mangled(value, rng):
    """A copy of a JSON value, with a part or two dropped, repeated or replaced."""
    root = [json.loads(json.dumps(value))]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        places = list(_places(root))
        holder, key = rng.choice(places)
        way = rng.randrange(8)
        if way == 0 and holder is not root:
            del holder[key]
        elif way == 1 and holder is not root and isinstance(holder, list):
            holder.append(holder[key])
        else:
            other, its_key = rng.choice(places)
            stranger = other[its_key] if way == 2 else _instead_of(holder[key], rng)
            holder[key] = json.loads(json.dumps(stranger))
    return root[0]


def mangled_bytes(data, rng):
    spoiled = bytearray(data)
    for _ in range(rng.choice((1, 1, 2, 4))):
        at, elsewhere = rng.randint(0, len(spoiled)), rng.randint(0, len(spoiled))
        pieces = (b"", rng.randbytes(1), spoiled[elsewhere:][:40], *rng.sample(BYTES, 3))
        spoiled[at : at + rng.choice((0, 1, 1, 4, 40))] = rng.choice(pieces)
    return bytes(spoiled)


def _places(holder):
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


def _instead_of(value, rng):
    """Mostly of the same type, so that it gets past the first check."""
    alike = {int: NUMBERS, str: TEXTS}.get(type(value))
    return rng.choice(alike if alike and rng.random() < 0.7 else NUMBERS + FLOATS + TEXTS + SHAPES)
