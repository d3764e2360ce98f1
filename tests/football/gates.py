"""What the draft's balance must be, on either league."""

from rumpus.games.draft.balance import POLICIES, measure


def check_balance_gates(wheel):
    """A small sample, so the title rate is taken from the odds of each draft and not its luck."""
    random, skilled, oracle = (measure(wheel, each, 300, 1) for each in POLICIES)

    assert 0.06 <= skilled.title_chance <= 0.10
    assert 2 * random.title_chance <= skilled.title_chance <= oracle.title_chance
    assert sum(share > 0.02 for share in skilled.records.values()) >= 9
