// node load.js PLAN: the load generator. PLAN is JSON: {url, kind, tables}, and
//   moves    stop each game there, and then reconnect one of its players
//   or every, seconds    a move at each table every so many milliseconds, for so long
//   leave    whether the players leave their rooms before they go
// It prints a line of JSON just before the measured part and one just after, and each time waits
// for a line in reply, so that its caller can read the server's CPU time and memory.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { TABLES } from "./tables.js";

const LONGEST_GAME = 5000;
const SEATED_AT_ONCE = 4;
const SETTLE = 3000;

const plan = JSON.parse(process.argv[2]);
const replies = createInterface(process.stdin)[Symbol.asyncIterator]();
const tables = [];

async function report(figures) {
  console.log(JSON.stringify(figures));
  if ((await replies.next()).done) process.exit(1);
}

async function seatAll(onSeated = () => {}) {
  let begun = 0;
  async function usher() {
    while (begun < plan.tables) {
      const number = begun++;
      const table = await TABLES[plan.kind](plan.url);
      tables.push(table);
      onSeated(table, number);
    }
  }
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, usher));
}

/** Each move follows the last at once. Returns, for each, the mean bytes that a player got. */
async function playOut(table) {
  const sizes = [];
  const received = () => table.lines.reduce((sum, line) => sum + line.bytes, 0);
  for (let move; sizes.length !== plan.moves && (move = table.turn()); ) {
    assert(sizes.length < LONGEST_GAME, "The game does not end.");
    const before = received();
    await move();
    sizes.push((received() - before) / table.lines.length);
  }
  return sizes;
}

async function reconnect(table) {
  await table.lines[0].close();
  const line = await table.connect(0);
  const { bytes } = line;
  await line.close();
  table.lines.shift();
  return bytes;
}

async function flatOut() {
  await seatAll();
  await report({});
  const sizes = await Promise.all(tables.map(playOut));
  await report({ sizes, codes: tables.map((table) => table.code) });
  for (const table of tables) table.check?.();
  await report({ reconnect: plan.moves ? await reconnect(tables[0]) : null });
}

/** A table begins as soon as it is seated, at its own even share of the interval. */
async function paced() {
  let [latencies, playing] = [[], true];
  const games = [];
  async function play(table, number) {
    const offset = (number * plan.every) / plan.tables;
    let due = Math.ceil(performance.now() / plan.every) * plan.every + offset;
    for (; await sleep(due - performance.now()).then(() => playing); due += plan.every) {
      const [move, sent] = [table.turn(), performance.now()];
      await move();
      latencies.push(performance.now() - sent);
    }
    table.check();
  }
  await seatAll((table, number) => games.push(play(table, number)));
  await sleep(SETTLE);
  await report({});
  latencies = [];
  await sleep(plan.seconds * 1000);
  await report({ latencies });
  playing = false;
  await Promise.all(games);
  await report({});
}

await (plan.every ? paced() : flatOut());
for (const table of tables) {
  await Promise.all(table.lines.map((line) => line.close()));
  if (plan.leave) await table.leave();
}
process.exit(0);
