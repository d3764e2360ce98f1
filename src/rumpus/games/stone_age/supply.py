"""What passes between the supply and a tribe."""

from typing import Literal

from rumpus.core.game import Seat
from rumpus.core.step import Step
from rumpus.games.stone_age.board import (
    BEST_TOOL,
    MOST_FOOD_PRODUCTION,
    MOST_WORKERS,
    TOOL_TILES,
    Bag,
    Reward,
)
from rumpus.games.stone_age.events import Gained
from rumpus.games.stone_age.state import State, Tribe


def obtainable(state: State, tribe: Tribe, reward: Reward, amount: int = 1) -> int:
    """The amount, cut to the tribe's cap or to what the supply has left."""
    match reward:
        case "food" | "points" | "oneUseTool":
            return amount
        case "wood" | "brick" | "stone" | "gold":
            return amount if state.supply is None else min(amount, state.supply[reward])
        case "worker":
            return min(amount, MOST_WORKERS - tribe.workers)
        case "foodProduction":
            return min(amount, MOST_FOOD_PRODUCTION - tribe.food_production)
        case "tool":
            return min(amount, TOOL_TILES * BEST_TOOL - sum(tribe.tools))


def give(state: State, tribe: Tribe, reward: Reward, amount: int) -> int:
    """Hand over as much as is obtainable, and return how much that was."""
    amount = obtainable(state, tribe, reward, amount)
    match reward:
        case "food":
            tribe.food += amount
        case "wood" | "brick" | "stone" | "gold":
            tribe.resources[reward] += amount
            if state.supply is not None:
                state.supply[reward] -= amount
        case "worker":
            tribe.workers += amount
        case "foodProduction":
            tribe.food_production += amount
        case "tool":
            for _ in range(amount):
                _improve_tools(tribe)
        case "oneUseTool":
            tribe.one_use_tools.append(amount)
        case "points":
            tribe.score += amount
    return amount


def award(
    state: State,
    seat: Seat,
    reward: Reward,
    amount: int,
    source: Literal["village", "card", "draft"],
    step: Step,
) -> None:
    step.announce(Gained(seat, reward, give(state, state.tribes[seat], reward, amount), source))


def pay(state: State, tribe: Tribe, payment: Bag) -> None:
    for resource, count in payment.items():
        tribe.resources[resource] -= count
        if state.supply is not None:
            state.supply[resource] += count


def _improve_tools(tribe: Tribe) -> None:
    """A new tile while there is room. Then a lowest tile is raised, an unused one first."""
    tools = tribe.tools
    if len(tools) < TOOL_TILES:
        tools.append(1)
    else:
        tools[min(range(TOOL_TILES), key=lambda tile: (tools[tile], tile in tribe.used_tools))] += 1
