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
HARD = dict.fromkeys((2, 3, 4), Weights(starving=10, denial=0.3, urgency=0.3, finish=5, whim=0))
