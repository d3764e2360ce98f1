"""A table to play at, where a test can load the dice and lay out a position."""

from copy import deepcopy
from random import Random

import pytest

from rumpus import IllegalMove, Match
from rumpus.core.codec import decode
from rumpus.core.playout import play_one
from rumpus.games.stone_age import Buy, Collect, Decline, Feed, Resolve, Starve, StoneAge
from rumpus.games.stone_age.board import GROUNDS, VILLAGE
from rumpus.games.stone_age.buildings import BUILDINGS
from rumpus.games.stone_age.cards import CARDS
from rumpus.games.stone_age.moves import Move, PlaceWorkers
from rumpus.games.stone_age.state import Stack

ADA, BO, CY, DI = range(4)
NAMES = ["Ada", "Bo", "Cy", "Di"]


class Loaded(Random):
    """Gives the outcomes in `coming` first."""

    def __init__(self):
        super().__init__(0)
        self.coming = []

    def choices(self, population, weights=None):
        return [self.coming.pop(0)] if self.coming else super().choices(population, weights)


class Valley:
    def __init__(self, players=2, **options):
        self.chance = Loaded()
        self.match = Match.start(StoneAge(), NAMES[:players], options, rng=self.chance)

    @property
    def state(self):
        return self.match.state

    @property
    def ada(self):
        return self.state.tribes[ADA]

    @property
    def view(self):
        return self.match.view()

    @property
    def hand(self):
        return self.match.hand(self.match.waiting_on[0])

    def play(self, move, draws=(), seat=None, at=None):
        self.chance.coming = list(draws)
        self.match.play(self.match.waiting_on[0] if seat is None else seat, move, at)
        assert not self.chance.coming

    def send(self, **move):
        self.play(decode(Move, move))

    def place(self, place, workers=1, at=None):
        self.play(PlaceWorkers(place, workers), at=at)

    def refuses(self, move, because, seat=None):
        before = deepcopy(self.state)
        with pytest.raises(IllegalMove, match=because):
            self.play(move, seat=seat)
        assert self.state == before

    def open_places(self):
        return {opening.place: opening for opening in self.hand.openings}

    def stand(self, *places, **crews):
        """Skip to resolution with Ada on these places. Each other tribe has one hunter."""
        for tribe in self.state.tribes:
            own = dict.fromkeys(places, 1) | crews if tribe is self.ada else {"huntingGrounds": 1}
            tribe.idle, tribe.placed, tribe.unresolved = 0, own, list(own)
        self.state.phase = "resolution"
        return self

    def give(self, **resources):
        self.ada.resources.update(resources)
        return self

    def lay_card(self, card, slot=0):
        self.state.row[slot] = CARDS[card]
        self.state.deck = [other for other in self.state.deck if other != card]
        return self

    def lay_tile(self, tile, stack=0, height=7):
        self.state.stacks[stack] = Stack(BUILDINGS[tile], height)
        return self

    def buy_card(self, card, draws=()):
        """Ada buys it for one wood, and is left with a hunter to resolve."""
        self.lay_card(card).stand("civCard_0", "huntingGrounds").give(wood=1)
        self.play(Buy("civCard_0", {"wood": 1}), draws)
        return self

    def on_to_feeding(self):
        """Everyone rolls ones, and buys nothing."""
        while self.state.phase == "resolution":
            tribe = self.state.tribes[self.state.turn]
            place = tribe.unresolved[0]
            if place in GROUNDS:
                self.play(Resolve(place), [1] * tribe.placed[place])
                self.play(Collect())
            else:
                self.play(Resolve(place) if place in VILLAGE else Decline(place))
        return self

    def finish_round(self):
        if self.state.phase == "placement":
            self.stand("huntingGrounds")
            self.state.turn = self.state.first
        self.on_to_feeding()
        for seat in self.match.waiting_on:
            self.play(Starve() if self.match.hand(seat).meal.gap else Feed(), seat=seat)
        return self


def random_game(seed, players, rules="published"):
    """Yield the match as it begins, and after each move."""
    rng = Random(f"{seed}/{players}/{rules}")
    match = Match.start(StoneAge(), NAMES[:players], {"rules": rules}, rng=rng)
    yield match
    while match.waiting_on:
        assert len(match.log) < 10_000
        play_one(match, rng)
        yield match
