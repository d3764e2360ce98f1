import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { RoomView } from "../../generated/room.ts";
import { Refusal } from "../refusal.ts";

const VERSION = 1;
const NEWER = {
  code: "newer_store",
  message: "The games on this device were saved by a newer Rumpus. Upgrade to open them.",
};

/** Python's `Save`. Its parts are stored as they come: only their keys are read here. */
export interface Save {
  code: string;
  change: { seq: number; at: number };
  state: unknown;
  match: { id: string } | null;
}

export interface SavedRoom {
  code: string;
  /** Those of its last change. */
  seq: number;
  at: number;
  state: unknown;
  /** The match that is still to be finished, if there is one. */
  playing: { game: string; players: string[] } | null;
  /** What was last on screen, to paint while Python starts. */
  last: { build: string; view: RoomView } | null;
}

interface Schema extends DBSchema {
  rooms: { key: string; value: SavedRoom };
  changes: { key: [code: string, seq: number]; value: Save["change"] };
  matches: { key: [code: string, id: string]; value: Save["match"] };
}

const STORES = ["rooms", "changes", "matches"] as const;

/** What the browser would not store, by code. It lasts as long as the page, and is tried again. */
const unsaved = new Map<string, { room: SavedRoom; saves: Save[] }>();

let opened: Promise<IDBPDatabase<Schema>> | null = null;

/** The rooms with a game to finish, latest first. */
export async function unfinishedRooms(): Promise<SavedRoom[]> {
  const stored = (await tolerantly((store) => store.getAll("rooms"))) ?? [];
  const rooms = new Map(stored.map((room) => [room.code, room]));
  for (const [code, { room }] of unsaved) rooms.set(code, room);
  return [...rooms.values()].filter((room) => room.playing).sort((a, b) => b.at - a.at);
}

export async function findRoom(code: string): Promise<SavedRoom | undefined> {
  return unsaved.get(code)?.room ?? tolerantly((store) => store.get("rooms", code));
}

/** A room and all of its changes, read at one moment. Undefined if the browser refuses. */
export async function loadRoom(code: string) {
  const stored = await tolerantly(async (store) => {
    const reading = store.transaction(STORES);
    const [room, changes] = await Promise.all([
      reading.objectStore("rooms").get(code),
      reading.objectStore("changes").getAll(within(code)),
    ]);
    return { room, changes };
  });
  const held = unsaved.get(code);
  if (!held) return stored;
  const later = held.saves.map((save) => save.change);
  const missing = held.room.seq - later.length;
  const earlier = stored?.changes.slice(0, missing) ?? [];
  return earlier.length === missing ? { room: held.room, changes: [...earlier, ...later] } : stored;
}

/**
 * Commits all or nothing. With "conflict", another tab was first and these saves are dropped.
 * With "unsaved", the browser refused them and they wait in memory for the next attempt.
 */
export async function commit(
  room: SavedRoom,
  latest: Save[],
): Promise<"saved" | "conflict" | "unsaved"> {
  const saves = [...(unsaved.get(room.code)?.saves ?? []), ...latest];
  const outcome = await tolerantly((store) => write(store, room, saves));
  if (outcome) unsaved.delete(room.code);
  else unsaved.set(room.code, { room, saves });
  return outcome ?? "unsaved";
}

export async function deleteRoom(code: string): Promise<void> {
  const held = unsaved.get(code);
  unsaved.delete(code);
  if (held && held.saves.length === held.room.seq) return;
  const deleting = (await open()).transaction(STORES, "readwrite");
  await Promise.all([
    deleting.objectStore("rooms").delete(code),
    deleting.objectStore("changes").delete(within(code)),
    deleting.objectStore("matches").delete(within(code)),
    deleting.done,
  ]);
}

async function write(store: IDBPDatabase<Schema>, room: SavedRoom, saves: Save[]) {
  const writing = store.transaction(STORES, "readwrite");
  const work = async () => {
    const before = await writing.objectStore("rooms").get(room.code);
    if ((before?.seq ?? 0) + saves.length !== room.seq) return "conflict" as const;
    for (const { code, change, match } of saves) {
      await writing.objectStore("changes").add(change, [code, change.seq]);
      if (match) await writing.objectStore("matches").put(match, [code, match.id]);
    }
    await writing.objectStore("rooms").put(room);
    return "saved" as const;
  };
  const undoing = (error: unknown) => {
    // A request that throws, unlike one that fails, leaves its transaction to commit the rest.
    if (!writing.error) writing.abort();
    throw error;
  };
  const [outcome] = await Promise.all([work().catch(undoing), writing.done]);
  return outcome;
}

/** Undefined if the browser refuses. A store from a newer version is a `Refusal`. */
async function tolerantly<T>(use: (store: IDBPDatabase<Schema>) => Promise<T>) {
  // Safari drops a connection while its page sleeps, so a failure is tried again on a new one.
  for (let tries = 0; tries < 2; tries++) {
    try {
      return await use(await open());
    } catch (error) {
      close();
      if (error instanceof DOMException && error.name === "VersionError") throw new Refusal(NEWER);
    }
  }
  return undefined;
}

function open(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("rumpus", VERSION, {
    upgrade(store) {
      store.createObjectStore("rooms", { keyPath: "code" });
      store.createObjectStore("changes");
      store.createObjectStore("matches");
    },
    blocking: close,
    terminated: close,
  });
  return opened;
}

function close(): void {
  opened?.then((store) => store.close()).catch(() => {});
  opened = null;
}

/** Every key that begins with this code: an array sorts after any number or text. */
const within = (code: string) => IDBKeyRange.bound([code], [code, []]);
