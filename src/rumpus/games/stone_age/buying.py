"""Buildings, cards, and what the top of a card gives."""

from rumpus.core.errors import IllegalMove
from rumpus.core.game import Seat
from rumpus.core.step import Step
from rumpus.games.stone_age.board import CARD_SLOTS, DIE_REWARDS, STACKS, Place, worth
from rumpus.games.stone_age.buildings import BUILDINGS, Building
from rumpus.games.stone_age.cards import CARDS, PRICES, Card
from rumpus.games.stone_age.costs import Cost, checked, pieces
from rumpus.games.stone_age.events import BoughtCard, Built, DrewCard, Rolled
from rumpus.games.stone_age.gathering import open_roll, roll_dice
from rumpus.games.stone_age.moves import Buy, PickDie, TakeResources
from rumpus.games.stone_age.state import Draft, Stack, State
from rumpus.games.stone_age.supply import award, pay


def cost_at(state: State, place: Place) -> Cost | None:
    """None where nothing is for sale."""
    if place in CARD_SLOTS:
        return PRICES[CARD_SLOTS[place]] if state.row[CARD_SLOTS[place]] else None
    top = state.stacks[STACKS[place]].top if place in STACKS else None
    return top.cost if top else None


def buy(state: State, seat: Seat, move: Buy, step: Step) -> None:
    place = move.place
    if place in CARD_SLOTS and (card := state.row[CARD_SLOTS[place]]):
        _buy_card(state, seat, card, move, step)
    elif place in STACKS and (building := state.stacks[STACKS[place]].top):
        _build(state, seat, building, move, step)
    else:
        raise IllegalMove("Only a card or a building can be bought.")


def turn_up_card(state: State, step: Step) -> Card:
    drawn = step.draw(state.deck)
    state.deck.remove(drawn)
    return CARDS[drawn]


def turn_up_stack(state: State, height: int, step: Step) -> Stack:
    if not height:
        return Stack(None, 0)
    drawn = step.draw(state.tiles)
    state.tiles.remove(drawn)
    return Stack(BUILDINGS[drawn], height)


def pick_die(state: State, seat: Seat, draft: Draft, move: PickDie, step: Step) -> None:
    """The buyer picks first, then the others in seat order, until no die is left."""
    if type(move.face) is not int or move.face not in draft.dice:
        raise IllegalMove(f"Pick a die that is still free: {', '.join(map(str, draft.dice))}.")

    draft.dice.remove(move.face)
    draft.picks[seat] = move.face
    award(state, seat, DIE_REWARDS[move.face], 1, "draft", step)
    draft.turn = (seat + 1) % len(state.tribes)
    if not draft.dice:
        state.draft = None


def take_resources(state: State, seat: Seat, move: TakeResources, step: Step) -> None:
    tribe = state.tribes[seat]
    if not tribe.free_resources:
        raise IllegalMove("You hold no card that gives resources of your choice.")
    chosen = checked(move.resources, pieces(tribe.free_resources))

    tribe.free_resources = 0
    for resource, count in chosen.items():
        award(state, seat, resource, count, "card", step)


def _build(state: State, seat: Seat, building: Building, move: Buy, step: Step) -> None:
    tribe, stack = state.tribes[seat], STACKS[move.place]
    paid = checked(move.resources, building.cost, tribe.resources)

    pay(state, tribe, paid)
    points = worth(paid)
    tribe.score += points
    tribe.buildings.append(building.id)
    tribe.unresolved.remove(move.place)
    state.stacks[stack] = turn_up_stack(state, state.stacks[stack].height - 1, step)
    step.announce(Built(seat, move.place, building, paid, points))


def _buy_card(state: State, seat: Seat, card: Card, move: Buy, step: Step) -> None:
    """The slot stays empty for the rest of the round."""
    tribe, slot = state.tribes[seat], CARD_SLOTS[move.place]
    paid = checked(move.resources, PRICES[slot], tribe.resources)

    pay(state, tribe, paid)
    tribe.cards.append(card)
    state.row[slot] = None
    step.announce(BoughtCard(seat, move.place, card, paid))
    _apply_top(state, seat, card, move.place, step)
    if not state.roll:  # A worker stays by its roll until that is collected.
        tribe.unresolved.remove(move.place)


def _apply_top(state: State, seat: Seat, card: Card, place: Place, step: Step) -> None:
    tribe = state.tribes[seat]
    match card.top:
        case "food" | "points" | "tool" | "foodProduction" | "oneUseTool":
            award(state, seat, card.top, card.amount, "card", step)
        case "resource" if card.resource:
            award(state, seat, card.resource, card.amount, "card", step)
        case "resourceDice" if card.resource:
            open_roll(state, seat, place, card.resource, card.amount, step)
        case "diceForItems":
            dice = roll_dice(len(state.tribes), step)
            state.draft = Draft(place, list(dice), [None] * len(dice), seat)
            step.announce(Rolled(seat, place, dice, None))
        case "flexResources":
            tribe.free_resources = card.amount
        case "cardDraw" if state.deck:
            tribe.extra_card = turn_up_card(state, step)
            step.announce(DrewCard(seat))
