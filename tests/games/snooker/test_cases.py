"""Whole frames with model-worked answers, scored by the command."""

import json
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parent / "cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_frame_scores_as_worked_out(rumpus, case):
    sides = ",".join(case.get("sides", "AB"))

    status, out, _ = rumpus(
        "snooker", "score", case["frame"], "--reds", case["reds"], "--sides", sides, "--json"
    )

    assert {field: json.loads(out)[field] for field in case["expect"]} == case["expect"]
    assert status == (2 if "refused_at" in case["expect"] else 0)
