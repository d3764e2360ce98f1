// boardgame.io on a free port, with its defaults: matches in memory. Its Stanghetta has no timer.
import { Server } from "boardgame.io/dist/cjs/server.js";
import { roman } from "./stanghetta.js";

function letter({ G, playerID }, played) {
  const numeral = roman(G.number);
  G.typed += played;
  if (!numeral.startsWith(G.typed)) G.slipped = playerID;
  if (G.typed === numeral) {
    G.scores[playerID] += 1;
    G.number += 1;
    G.typed = "";
  }
}

const stanghetta = {
  name: "stanghetta",
  setup: ({ ctx }) => ({ number: 1, typed: "", scores: Array(ctx.numPlayers).fill(0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { letter },
  endIf: ({ G }) => G.slipped && { loser: G.slipped },
};

// Its own `run` hands the port to `listen` as it is, and this way it stays on loopback.
const server = Server({ games: [stanghetta], origins: false });
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0, backlog: 2048 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
