// node old-engine.js GAMES: plays whole games on the old engine, then prints how long a replay takes.
import assert from "node:assert/strict";
import { GameEngine } from "@gagandeep023/stone-age-backend";
import { oldTurn } from "./stone-age.js";

const PLAYERS = ["Ada", "Bo", "Cy", "Di"].map((name) => ({ id: name, name }));

/** It takes no seed, so its dice are loaded here: the same actions then play the same game. */
function begin(number) {
  let seed = number + 1;
  Math.random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  return GameEngine.createGame("game", PLAYERS);
}

function act(before, action) {
  const { state, error } = GameEngine.processAction(before, action);
  assert(!error, error);
  return state;
}

function record(number) {
  const actions = [];
  for (let state = begin(number); !state.gameOver; state = act(state, actions.at(-1))) {
    const [seat, type, payload] = oldTurn(state);
    const { id, unresolvedLocations } = state.players[seat];
    actions.push({ type, playerId: id, location: unresolvedLocations[0], ...payload });
  }
  return actions;
}

const games = Array.from({ length: Number(process.argv[2]) }, (_, number) => record(number));
const began = process.cpuUsage();
for (const [number, actions] of games.entries()) {
  assert(actions.reduce(act, begin(number)).gameOver);
}
const { user, system } = process.cpuUsage(began);
console.log(JSON.stringify({ actions: games.flat().length, seconds: (user + system) / 1e6 }));
