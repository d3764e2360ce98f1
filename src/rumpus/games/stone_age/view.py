"""What everyone at the table may see.

`View` and `Mat` are never changed. They are not frozen, which would triple the cost of making them.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from rumpus.core.game import Seat
from rumpus.core.step import Millis
from rumpus.games.stone_age.board import DIE_REWARDS, WORTH, Bag, Good, Place, Reward, Rules
from rumpus.games.stone_age.cards import CARDS, PRICES, Card, Figure, Symbol
from rumpus.games.stone_age.events import EndCause
from rumpus.games.stone_age.gathering import yield_of
from rumpus.games.stone_age.options import Options
from rumpus.games.stone_age.rounds import end_cause, standing
from rumpus.games.stone_age.scoring import count_figures, count_symbols, figures_on
from rumpus.games.stone_age.state import Draft, Ending, Phase, Roll, Stack, State, Tribe
from rumpus.games.stone_age.timing import ClockFace, read_clocks


@dataclass(slots=True)
class Mat:
    """One tribe. Nothing here counts its extra card until the game is over."""

    score: int
    standing: int
    """Its total if the game ended now."""
    workers: int
    idle: int
    placed: dict[Place, int]
    """This round's workers, in the order placed."""
    unresolved: tuple[Place, ...]
    """The places where they still stand."""
    food: int
    food_production: int
    resources: Bag
    tools: tuple[int, ...]
    used_tools: tuple[int, ...]
    """Positions in `tools`."""
    one_use_tools: tuple[int, ...]
    free_resources: int
    """How many resources of its choice it has yet to take."""
    cards: tuple[str, ...]
    """The ids of those it bought."""
    extra_card: bool
    symbols: dict[Symbol, int]
    figures: dict[Figure, int]
    """As the rules in use count them."""
    buildings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Slot:
    price: int
    card: Card | None
    figures: int
    """Those on the card, as the rules in use count them."""


@dataclass(frozen=True, slots=True)
class OpenRoll:
    seat: Seat
    place: Place
    good: Good
    dice: tuple[int, ...]
    tiles: tuple[int, ...]
    """The positions of the tool tiles added so far."""
    bonus: int
    amount: int
    """What it gives as it stands."""


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    reward: Reward


@dataclass(frozen=True, slots=True)
class OpenDraft:
    buyer: Seat
    place: Place
    dice: tuple[Die, ...]
    """Those still free."""
    picks: tuple[Die | None, ...]
    """By seat."""


@dataclass(slots=True)
class View:
    options: Options
    round: int
    phase: Phase
    first: Seat
    turn: Seat
    """Who is placing or resolving. A draft waits on others meanwhile, and feeding on all."""
    unfed: tuple[Seat, ...]
    tribes: tuple[Mat, ...]
    row: tuple[Slot, ...]
    """From `civCard_0` on."""
    deck: int
    stacks: tuple[Stack, ...]
    """From `building_0` on."""
    closed: Place | None
    supply: Bag | None
    """None where it has no limit."""
    worth: dict[Good, int]
    """The pips that one piece takes, and the points that a resource scores in a building."""
    roll: OpenRoll | None
    draft: OpenDraft | None
    last_round: EndCause | None
    """What has run out, once this round is sure to be the last."""
    clocks: tuple[ClockFace | None, ...]
    """By seat. None for a bot, and for all in a game without time limits."""
    ending: Ending | None


def view_of(state: State, now: Millis) -> View:
    return View(
        options=state.options,
        round=state.round,
        phase=state.phase,
        first=state.first,
        turn=state.turn,
        unfed=tuple(state.unfed),
        tribes=tuple([_mat(state, tribe) for tribe in state.tribes]),
        row=tuple(
            [
                _slot(slot, card.id if card else None, state.options.rules)
                for slot, card in enumerate(state.row)
            ]
        ),
        deck=len(state.deck),
        stacks=tuple(state.stacks),
        closed=state.closed,
        supply=None if state.supply is None else dict(state.supply),
        worth=WORTH,
        roll=_open_roll(state, state.roll) if state.roll else None,
        draft=_open_draft(state, state.draft) if state.draft else None,
        last_round=end_cause(state),
        clocks=read_clocks(state.clocks, now) if state.clocks else (None,) * len(state.tribes),
        ending=state.ending,
    )


def _mat(state: State, tribe: Tribe) -> Mat:
    over = state.ending is not None
    cards = tribe.card_ids()
    symbols, figures = _counted(tribe.card_ids(True) if over else cards, state.options.rules)
    return Mat(
        score=tribe.score,
        standing=standing(state, tribe, with_secret=over).total,
        workers=tribe.workers,
        idle=tribe.idle,
        placed=dict(tribe.placed),
        unresolved=tuple(tribe.unresolved),
        food=tribe.food,
        food_production=tribe.food_production,
        resources=dict(tribe.resources),
        tools=tuple(tribe.tools),
        used_tools=tuple(tribe.used_tools),
        one_use_tools=tuple(tribe.one_use_tools),
        free_resources=tribe.free_resources,
        cards=cards,
        extra_card=tribe.extra_card is not None,
        symbols=symbols,
        figures=figures,
        buildings=tuple(tribe.buildings),
    )


@lru_cache(2048)
def _counted(ids: tuple[str, ...], rules: Rules) -> tuple[dict[Symbol, int], dict[Figure, int]]:
    cards = [CARDS[card] for card in ids]
    return count_symbols(cards), count_figures(cards, rules)


@cache
def _slot(slot: int, card_id: str | None, rules: Rules) -> Slot:
    card = CARDS[card_id] if card_id else None
    return Slot(PRICES[slot].most, card, figures_on(card, rules) if card else 0)


def _open_roll(state: State, roll: Roll) -> OpenRoll:
    amount = yield_of(state, roll)
    return OpenRoll(state.turn, roll.place, roll.good, roll.dice, roll.tiles, roll.bonus, amount)


def _open_draft(state: State, draft: Draft) -> OpenDraft:
    return OpenDraft(
        buyer=state.turn,
        place=draft.place,
        dice=tuple(Die(face, DIE_REWARDS[face]) for face in draft.dice),
        picks=tuple(Die(face, DIE_REWARDS[face]) if face else None for face in draft.picks),
    )
