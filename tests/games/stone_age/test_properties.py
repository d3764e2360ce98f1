"""What holds at every moment of any game. Set RUMPUS_TEST_GAMES for a longer run."""

import json
import os
import re
from copy import deepcopy
from random import Random

import pytest

from rumpus import IllegalMove
from rumpus.core.codec import encode
from rumpus.core.step import Step
from rumpus.games.stone_age import (
    Buy,
    Decline,
    Feed,
    PickDie,
    PlaceWorkers,
    Resolve,
    Starve,
    TakeResources,
    legal_moves,
)
from rumpus.games.stone_age.board import BOX, PLACES, RESOURCES
from rumpus.games.stone_age.buildings import BUILDINGS
from rumpus.games.stone_age.cards import CARDS
from tests.games.stone_age.valley import ADA, BO, Valley, random_game

GAMES = int(os.environ.get("RUMPUS_TEST_GAMES", 3))
"""For each number of players and each rule set."""

every_table = pytest.mark.parametrize(
    ("players", "rules"), [(n, rules) for n in (2, 3, 4) for rules in ("published", "legacy")]
)


def check_tribe(tribe):
    assert min(tribe.food, tribe.idle, *tribe.resources.values()) >= 0
    assert 5 <= tribe.workers <= 10
    assert 0 <= tribe.food_production <= 10
    assert len(tribe.tools) == min(3, sum(tribe.tools))
    assert not tribe.tools or max(tribe.tools) <= min(4, min(tribe.tools) + 1)
    newborn = tribe.workers - tribe.idle - sum(tribe.placed.values())
    assert newborn in (0, "hut" in tribe.placed and "hut" not in tribe.unresolved)


def check_pieces(state):
    tribes = state.tribes
    cards = [*state.row, *(card for tribe in tribes for card in (*tribe.cards, tribe.extra_card))]
    assert sorted(state.deck + [card.id for card in cards if card]) == list(CARDS)

    built = [tile for tribe in tribes for tile in tribe.buildings]
    tops = [stack.top.id for stack in state.stacks if stack.top]
    assert sorted(state.tiles + tops + built) == list(BUILDINGS)
    assert len(built) + sum(stack.height for stack in state.stacks) == 7 * len(tribes)

    for kind, left in (state.supply or {}).items():
        assert 0 <= left == BOX[kind] - sum(tribe.resources[kind] for tribe in tribes)


@every_table
def test_nothing_is_lost_or_made_someone_can_always_move_and_the_game_ends(players, rules):
    for seed in range(GAMES):
        for match in random_game(seed, players, rules):
            check_pieces(match.state)
            for tribe in match.state.tribes:
                check_tribe(tribe)
            assert bool(match.waiting_on) != bool(match.result)

        assert match.result.scores == tuple(mat.standing for mat in match.view().tribes)
        assert len(match.view().ending.by_round) == match.view().round


def plausible_moves(rng):
    def bag():
        return {kind: rng.randint(1, 2) for kind in rng.sample(RESOURCES, rng.randint(1, 3))}

    moves = [Feed(), Feed(bag()), Starve(), TakeResources(bag()), *map(PickDie, range(1, 7))]
    for place in PLACES:
        moves += [Resolve(place), Decline(place), Buy(place, bag())]
        moves += [PlaceWorkers(place, workers) for workers in (1, 2, rng.randint(3, 10))]
    return moves


@every_table
def test_the_hand_offers_exactly_the_moves_that_the_rules_accept(players, rules):
    rng = Random(0)
    for match in random_game(0, players, rules):
        if not match.waiting_on or rng.randrange(12):
            continue
        for seat in range(players):
            hand = match.hand(seat)
            legal = legal_moves(hand)
            assert bool(legal) == (seat in match.waiting_on)
            assert hand.only_move in (None, *legal)
            for move in rng.sample(legal, min(2, len(legal))):
                match.game.play(deepcopy(match.state), seat, move, Step(0, rng))
            for move in plausible_moves(rng):
                if move not in legal:
                    with pytest.raises(IllegalMove):
                        match.play(seat, move)


def ids_in(*shown):
    return set(re.findall(r"(?:card|fixed|flex|var)-\d\d", json.dumps(encode(shown))))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_nobody_is_shown_an_unseen_card_or_tile_or_the_extra_card_of_another(players):
    told, secrets = 0, set()
    for match in random_game(1, players):
        state = match.state
        extras = [{tribe.extra_card.id} if tribe.extra_card else set() for tribe in state.tribes]
        secrets = set().union(*extras)
        unseen = {*state.deck, *state.tiles}
        public = ids_in(match.view(), match.events[told:], match.result)
        told = len(match.events)

        assert public & (unseen | secrets) == (secrets if match.result else set())
        assert [ids_in(match.hand(seat)) for seat in range(players)] == extras

    assert secrets


def test_nothing_that_others_see_depends_on_which_extra_card_was_drawn():
    def seen_by_bo(extra_card):
        valley = Valley()
        valley.state.deck = ["card-01", "card-33", "card-34"]
        valley.buy_card("card-03", [extra_card]).on_to_feeding()
        assert valley.view.tribes[ADA].extra_card
        return valley.match.sight(BO)

    assert seen_by_bo("card-01") == seen_by_bo("card-33")


def test_the_same_chance_gives_the_same_game():
    first, second = ([*random_game(0, 3)][-1] for _ in range(2))

    assert first.dump() == second.dump()
