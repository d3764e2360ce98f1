"""What each level of bot believes. Values are in points unless a field says otherwise."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """The defaults are a sensible player's rules of thumb."""

    # How fast the game runs out.
    cards_a_round: float = 1.6
    cards_a_round_per_player: float = 0.45
    tiles_a_round: float = 0.65

    # A piece in hand, while there is time to spend it.
    food: float = 1.2
    wood: float = 2.6
    brick: float = 3.3
    stone: float = 4.0
    gold: float = 4.7
    pieces_a_round: float = 8.0
    """A stock of this many for each round left is worth half as much, piece for piece."""
    glut: float = 1.0
    """How much more a piece of the same kind adds to that stock."""
    larder: float = 1.0
    """Likewise for food, as a share of what the tribe has yet to hunt."""
    starving: float = 20.0

    # A step in the village, for each round left. Each changes as the tribe grows.
    field: float = 1.2
    field_per_mouth: float = 0.05
    tool: float = 0.8
    tool_per_step: float = -0.03
    worker: float = 1.4
    worker_per_mouth: float = -0.2

    # What the tribe expects to add in each round left, which makes a card's bottom worth more.
    more_fields: float = 0.3
    more_tools: float = 0.3
    more_buildings: float = 0.4
    more_workers: float = 0.15
    more_symbols: float = 0.25
    more_duplicates: float = 0.05
    more_builders: float = 0.1

    # Buying.
    card: float = 0.0
    building: float = 0.0
    draft: float = 3.0
    finish: float = 0.0
    """For taking a stack's last tile when well ahead; as much against it when well behind."""

    # Placing.
    missing_pip: float = 0.3
    """Against counting on a piece that has yet to be gathered."""
    still_open: float = 0.9
    """The chance that a resource place will be free on a later turn."""
    urgency: float = 0.0
    """The share of what losing a resource place would cost that goes to taking it now."""
    denial: float = 0.0
    """The share of what a place offers the next player that goes to taking it from them."""
    whim: float = 1.0
    """The most by which a place is misjudged."""


EASY = Weights(field=0.6, worker=0.7, tool=0.4, more_symbols=0, more_buildings=0, whim=14)
NORMAL = Weights()

# These two come from scripts/tune_stone_age.py.
_FOR_TWO = Weights(
    cards_a_round=2.75,
    cards_a_round_per_player=0.58,
    tiles_a_round=0.81,
    food=1.15,
    wood=3.97,
    brick=4.24,
    stone=4.66,
    gold=5.66,
    pieces_a_round=6.99,
    glut=1.77,
    larder=1.0,
    starving=11.86,
    field=1.76,
    field_per_mouth=0.09,
    tool=1.49,
    tool_per_step=-0.02,
    worker=3.07,
    worker_per_mouth=-0.07,
    more_fields=0.6,
    more_tools=0.62,
    more_buildings=0.53,
    more_workers=0.22,
    more_symbols=0.18,
    more_duplicates=0.23,
    more_builders=0.02,
    card=1.85,
    building=1.4,
    draft=1.03,
    finish=9.28,
    missing_pip=0.83,
    still_open=1.01,
    urgency=0.16,
    denial=0.62,
    whim=0,
)
_FOR_FOUR = Weights(
    cards_a_round=2.26,
    cards_a_round_per_player=0.59,
    tiles_a_round=1.03,
    food=2.3,
    wood=3.38,
    brick=3.78,
    stone=4.41,
    gold=5.89,
    pieces_a_round=7.89,
    glut=1.79,
    larder=0.77,
    starving=10.99,
    field=2.28,
    field_per_mouth=-0.08,
    tool=1.54,
    tool_per_step=0.04,
    worker=2.0,
    worker_per_mouth=-0.19,
    more_fields=0.53,
    more_tools=0.6,
    more_buildings=0.62,
    more_workers=0.14,
    more_symbols=0.24,
    more_duplicates=0.09,
    more_builders=0.03,
    card=0.81,
    building=1.11,
    draft=3.86,
    finish=0.6,
    missing_pip=0.39,
    still_open=0.93,
    urgency=0.16,
    denial=0.66,
    whim=0,
)
HARD = {2: _FOR_TWO, 3: _FOR_FOUR, 4: _FOR_FOUR}
"""By the number of players."""
