// Four players at a table, for each way of talking to a server. A table has:
//   lines     the players' sockets
//   turn()    works out the next move, and returns a function that makes it; or null at the end.
//             That function's promise settles once all four have been shown the move.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { Line, openSocketIo, post } from "./line.js";
import { letters } from "./stanghetta.js";
import { oldTurn, ownTurn, protocolTurn } from "./stone-age.js";

const NAMES = ["Ada", "Bo", "Cy", "Di"];
const ROOM = '{"room":';
const PING_EVERY = 10_000; // As the web app does.

const all = (items, act) => Promise.all(items.map(act));
const guestsAt = (url) => all(NAMES, (name) => post(`${url}/api/guests`, { name }));

/** Rumpus's own WebSocket. `choose` turns the latest `match`, asked for lazily, into a turn. */
async function ownTable(url, start, choose) {
  const tokens = (await guestsAt(url)).map(({ token }) => token);
  const { code } = await post(`${url}/api/rooms`, {}, tokens[0]);
  const command = (token, fields) =>
    post(`${url}/api/rooms/${code}/commands`, { id: randomUUID(), ...fields }, token);
  for (const token of tokens.slice(1)) await command(token, { type: "join" });

  async function connect(seat) {
    const line = await Line.open(`${url}/api/rooms/${code}/socket`, ROOM, (start, data) => {
      if (start.startsWith('{"error"')) throw new Error(String(data));
    });
    line.socket.send(JSON.stringify({ type: "hello", token: tokens[seat], patches: true }));
    await line.next(ROOM);
    const pinging = setInterval(() => line.socket.send('{"type":"ping"}'), PING_EVERY);
    line.socket.on("close", () => clearInterval(pinging));
    return line;
  }
  const lines = await all(NAMES, (_, seat) => connect(seat));
  let { seq } = JSON.parse(lines[0].kept).room;
  function send(seat, fields) {
    lines[seat].socket.send(JSON.stringify({ id: randomUUID(), ...fields }));
    seq += 1;
    return all(lines, (line) => line.next(ROOM, `"seq":${seq},`));
  }
  await send(0, { type: "start", ...start });

  // The result comes with the whole room. Whoever needs the view asks after every move.
  let view;
  function match() {
    const latest = JSON.parse(lines[0].kept).room.match;
    view = { ...view, ...latest.view };
    return { ...latest, view };
  }
  return {
    code,
    lines,
    connect,
    turn() {
      const [seat, move] = choose(match) ?? [];
      return move && (() => send(seat, { type: "move", move, seat, seq }));
    },
    check: () => assert(choose === stoneAgeChoice || !match().result, "Somebody slipped."),
    leave: () => all(tokens, (token) => command(token, { type: "leave" })),
  };
}

function stoneAgeChoice(latest) {
  const match = latest();
  return match.result ? null : ownTurn(match);
}

function counting() {
  const coming = letters();
  let played = 0;
  return () => [played++ % NAMES.length, { type: "letter", letter: coming.next().value }];
}

/** The Stone Age protocol, on either server. */
async function protocolTable(url, choose) {
  const lines = await all(await guestsAt(url), ({ token }) =>
    openSocketIo(`${url}/stone-age-ws`, "/stone-age", { token }, "gameState"),
  );
  const [host, ...others] = lines;
  host.emit("createRoom", { name: "The cave", maxPlayers: lines.length, passcode: "mammoth" });
  const [room] = host.read(await host.hear("roomUpdate"));
  for (const guest of others) {
    guest.emit("joinRoom", { roomId: room.id, passcode: "mammoth" });
    await guest.hear("roomUpdate");
  }
  host.emit("startGame");
  await all(lines, (line) => line.hear("phaseChange"));
  return {
    lines,
    turn() {
      const [state] = host.read();
      if (state.gameOver) return null;
      const [seat, ...event] = choose(state);
      return () => {
        lines[seat].emit(...event);
        return all(lines, (line) => line.hear("turnChange"));
      };
    },
  };
}

async function boardgameTable(url) {
  const lobby = `${url}/games/stanghetta`;
  const { matchID } = await post(`${lobby}/create`, { numPlayers: NAMES.length });
  const keys = [];
  for (const playerName of NAMES) {
    keys.push((await post(`${lobby}/${matchID}/join`, { playerName })).playerCredentials);
  }
  async function connect(seat) {
    const line = await openSocketIo(`${url}/socket.io`, "/stanghetta", {}, "update");
    line.emit("sync", matchID, String(seat), keys[seat], NAMES.length);
    await line.hear("sync");
    return line;
  }
  const lines = await all(NAMES, (_, seat) => connect(seat));
  const choose = counting();
  let stateID = 0;
  return {
    lines,
    connect,
    turn: () => () => {
      const [seat, { type, letter }] = choose();
      const payload = { type, args: [letter], playerID: String(seat), credentials: keys[seat] };
      lines[seat].emit("update", { type: "MAKE_MOVE", payload }, stateID++, matchID, String(seat));
      return all(lines, (line) => line.hear("update"));
    },
    check: () => assert(!lines[0].read()[1].ctx.gameover, "Somebody slipped."),
  };
}

export const TABLES = {
  "stone-age": (url) =>
    ownTable(url, { game: "stone-age", options: { rules: "legacy" } }, stoneAgeChoice),
  "stone-age-protocol": (url) => protocolTable(url, protocolTurn),
  "stone-age-old": (url) => protocolTable(url, oldTurn),
  stanghetta: (url) => ownTable(url, { game: "stanghetta" }, counting()),
  "stanghetta-boardgame": boardgameTable,
};
