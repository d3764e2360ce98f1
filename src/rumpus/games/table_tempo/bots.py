"""A clock has no opponent. This bot is here to exercise the rules, so it tries every move."""

from random import Random

from rumpus.core.game import Sight
from rumpus.games.table_tempo import moves
from rumpus.games.table_tempo.view import Hand, View

PASSES_IN_TEN = 6


def random(sight: Sight[View, Hand], rng: Random) -> moves.Move:
    if rng.randrange(10) < PASSES_IN_TEN:
        return moves.Pass()
    order = sight.view.order
    player, amount = rng.choice(order), rng.randint(1, 900)
    for_player: list[moves.Move] = [
        moves.Give(player),
        moves.SitOut(player),
        moves.Eliminate(player),
        moves.AddTime(amount, player),
        moves.RemoveTime(amount, player),
    ]
    choices = [move for move in for_player if move.type in sight.view.players[player].moves]
    reorder = moves.Reorder(tuple(rng.sample(order, len(order))))
    return rng.choice([*choices, reorder, moves.Reverse(), moves.EndRound(), moves.End()])
