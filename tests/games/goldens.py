"""The checked-in logs, which `scripts/record_golden.py` makes."""

import json
from pathlib import Path

GOLDEN_FILES = sorted((Path(__file__).parent / "golden").glob("*.json"))


def read_golden(path):
    return json.loads(path.read_text(encoding="utf-8"))


def as_far_as_recorded(actual, recorded):
    """`actual` without the fields that were added after `recorded` was made."""
    if isinstance(actual, dict) and isinstance(recorded, dict):
        return {key: as_far_as_recorded(actual[key], recorded[key]) for key in recorded}
    if isinstance(actual, list) and isinstance(recorded, list) and len(actual) == len(recorded):
        return list(map(as_far_as_recorded, actual, recorded))
    return actual
