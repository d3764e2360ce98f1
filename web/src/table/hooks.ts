import { useEffect, useRef } from "preact/hooks";
import type { GameTypes, Table } from "./table.ts";

/** Calls back with what has just happened: never with the past that a reload brings. */
export function useNewEvents<T extends GameTypes>(
  table: Table<T>,
  react: (event: T["event"]) => void,
): void {
  const seen = useRef(table.room.seq);
  useEffect(() => {
    const recent = table.room.time - 3_000;
    for (const { seq, at, event } of table.events) {
      if (seq > seen.current && at > recent) react(event);
    }
    seen.current = table.room.seq;
  }, [table.room.seq]);
}
