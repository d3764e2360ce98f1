"""What each thing on the table is worth to one tribe, in points at the end of the game."""

from functools import cached_property
from math import fsum

from rumpus.core.game import Seat
from rumpus.games.stone_age.board import (
    BEST_TOOL,
    CARD_SLOTS,
    DIE_REWARDS,
    MOST_FOOD_PRODUCTION,
    MOST_WORKERS,
    RESOURCES,
    STACKS,
    TOOL_TILES,
    WORTH,
    Place,
    Resource,
    Reward,
)
from rumpus.games.stone_age.bots.weights import Weights
from rumpus.games.stone_age.cards import PRICES, Card
from rumpus.games.stone_age.costs import Cost
from rumpus.games.stone_age.scoring import figures_on
from rumpus.games.stone_age.view import View

MOST_TOOLS = TOOL_TILES * BEST_TOOL
SYMBOLS = 8
CLEAR_LEAD = 20


class Appraisal:
    def __init__(self, view: View, seat: Seat, weights: Weights, secret: Card | None) -> None:
        self.view = view
        self.mat = mat = view.tribes[seat]
        self.weights = weights
        self.rounds = _rounds_to_come(view, weights)
        self.hungry = mat.workers - mat.food_production
        """The mouths that the fields do not feed."""
        self.prices = {resource: self._price(resource) for resource in RESOURCES}
        self._legacy = view.options.rules == "legacy"
        self._symbols = dict(mat.symbols)
        self._figures = dict(mat.figures)
        if secret and secret.symbol:
            self._symbols[secret.symbol] = self._symbols.get(secret.symbol, 0) + 1
        if secret and secret.figure:
            self._figures[secret.figure] += figures_on(secret, view.options.rules)

    def reward(self, reward: Reward) -> float:
        """One piece, point, pip or step of it."""
        mat, weights, rounds = self.mat, self.weights, self.rounds
        match reward:
            case "wood" | "brick" | "stone" | "gold":
                return self.prices[reward]
            case "food":
                return self.spare_food(3) / 3
            case "points":
                return 1
            case "oneUseTool":
                return self.pip
            case "foodProduction" if mat.food_production < MOST_FOOD_PRODUCTION:
                each = weights.field + weights.field_per_mouth * (self.hungry - 5)
                return rounds * (each if self.hungry > 0 else each / 3) + self._figures["farmer"]
            case "tool" if sum(mat.tools) < MOST_TOOLS:
                each = weights.tool + weights.tool_per_step * sum(mat.tools)
                return (rounds + 0.5) * each + self._figures["toolMaker"]
            case "worker" if mat.workers < MOST_WORKERS:
                each = weights.worker + weights.worker_per_mouth * (self.hungry - 5)
                return rounds * each + self._figures["shaman"]
        return 0

    @cached_property
    def pip(self) -> float:
        return max(price / WORTH[resource] for resource, price in self.prices.items())

    def spare_food(self, food: int) -> float:
        needed = self.weights.larder * self.rounds * max(self.hungry, 0.2)
        useful = food * needed / (food + needed) if needed > 0 else 0
        return max(useful * self.weights.food, food * self._legacy)

    def for_sale(self, place: Place) -> tuple[Cost, float] | None:
        """The cost, and the value apart from the points that a building scores for its payment."""
        if place in CARD_SLOTS and (card := self.view.row[CARD_SLOTS[place]].card):
            value = self.weights.card + self._top(card) + self._bottom(card)
            return PRICES[CARD_SLOTS[place]], value
        if place in STACKS and (top := (stack := self.view.stacks[STACKS[place]]).top):
            builders = self._figures["hutBuilder"] + self.rounds * self.weights.more_builders
            ends_game = stack.height == 1 and not self.view.last_round
            return top.cost, self.weights.building + builders + ends_game * self._finish()
        return None

    def _price(self, resource: Resource) -> float:
        """A piece that is never spent scores 1."""
        held, weights = self.mat.resources, self.weights
        outlet = weights.pieces_a_round * self.rounds
        stock = 2 + sum(held.values()) + weights.glut * held[resource]
        full: float = getattr(weights, resource)
        return 1 + (full - 1) * outlet / (outlet + stock)

    def _top(self, card: Card) -> float:
        match card.top:
            case "food":
                return max(self.spare_food(card.amount), card.amount * 0.5)
            case "points" | "tool" | "foodProduction" | "oneUseTool":
                return card.amount * self.reward(card.top)
            case "resource" if card.resource:
                return card.amount * self.prices[card.resource]
            case "resourceDice" if card.resource:
                return (7.5 / WORTH[card.resource] - 0.5) * self.prices[card.resource]
            case "flexResources":
                return card.amount * self.prices["gold"]
            case "diceForItems":  # The others gain too, so only the first pick counts.
                mean = fsum(self.reward(reward) for reward in DIE_REWARDS.values()) / 6
                return self.weights.draft * mean / 5
        return 8 if self.view.deck else 0

    def _bottom(self, card: Card) -> float:
        mat, weights, rounds = self.mat, self.weights, self.rounds
        if card.symbol:
            different = len(self._symbols)
            if card.symbol not in self._symbols:
                return 2 * min(SYMBOLS - 1, different + rounds * weights.more_symbols) + 1
            duplicates = sum(self._symbols.values()) - different
            return 2 * (duplicates + rounds * weights.more_duplicates) + 1
        match card.figure:
            case "farmer":
                each = min(MOST_FOOD_PRODUCTION, mat.food_production + rounds * weights.more_fields)
            case "toolMaker":
                each = min(MOST_TOOLS, sum(mat.tools) + rounds * weights.more_tools)
            case "shaman":
                each = min(MOST_WORKERS, mat.workers + rounds * weights.more_workers)
            case _:
                each = len(mat.buildings) + (rounds + 1) * weights.more_buildings
        return figures_on(card, self.view.options.rules) * each

    def _finish(self) -> float:
        best_rival = max(other.standing for other in self.view.tribes if other is not self.mat)
        return self.weights.finish * max(-1, min(1, (self.mat.standing - best_rival) / CLEAR_LEAD))


def _rounds_to_come(view: View, weights: Weights) -> float:
    """After this one. What workers stand on is taken to be as good as sold."""
    if view.last_round:
        return 0
    taken = {place for mat in view.tribes for place in mat.unresolved}
    gaps = sum(place in taken or not view.row[slot].card for place, slot in CARD_SLOTS.items())
    pace = weights.cards_a_round + weights.cards_a_round_per_player * len(view.tribes)
    by_cards = (view.deck - gaps) / pace + 0.5 if view.deck >= gaps else 0
    lowest = min(
        stack.height - 0.8 * (place in taken)
        for place, stack in zip(STACKS, view.stacks, strict=False)
    )
    return min(by_cards, lowest / weights.tiles_a_round)
