"""What a player can do."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from rumpus.core.bounds import AtMost, Between
from rumpus.games.stone_age.board import MOST_WORKERS, TOOL_TILES, Place, Resource

Pieces: TypeAlias = dict[Resource, Annotated[int, Between(0, 99)]]
Tools: TypeAlias = Annotated[tuple[int, ...], AtMost(TOOL_TILES)]


@dataclass(frozen=True, slots=True)
class PlaceWorkers:
    place: Place
    workers: Annotated[int, Between(1, MOST_WORKERS)] = 1
    type: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class Resolve:
    """Roll the dice at a gathering place, or take what a village place gives."""

    place: Place
    type: Literal["resolve"] = "resolve"


@dataclass(frozen=True, slots=True)
class Collect:
    """Close the open roll, first adding any tools named."""

    tiles: Tools = ()
    """Positions in the tribe's `tools`."""
    one_use: Tools = ()
    """Values from the tribe's `one_use_tools`."""
    type: Literal["collect"] = "collect"


@dataclass(frozen=True, slots=True)
class UseTools:
    """Add tools as `Collect` does, but leave the roll open."""

    tiles: Tools = ()
    one_use: Tools = ()
    type: Literal["use_tools"] = "use_tools"


@dataclass(frozen=True, slots=True)
class Buy:
    place: Place
    resources: Pieces
    type: Literal["buy"] = "buy"


@dataclass(frozen=True, slots=True)
class Decline:
    place: Place
    type: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class PickDie:
    face: Annotated[int, Between(1, 6)]
    type: Literal["pick"] = "pick"


@dataclass(frozen=True, slots=True)
class TakeResources:
    """Cash the card that gives any two resources."""

    resources: Pieces
    type: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Feed:
    resources: Pieces = field(default_factory=dict)
    """One for each food that is missing."""
    type: Literal["feed"] = "feed"


@dataclass(frozen=True, slots=True)
class Starve:
    type: Literal["starve"] = "starve"


Move: TypeAlias = (
    PlaceWorkers
    | Resolve
    | Collect
    | UseTools
    | Buy
    | Decline
    | PickDie
    | TakeResources
    | Feed
    | Starve
)
