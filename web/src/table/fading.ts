import type { Connection } from "../connection/connection.ts";
import type { Post, RoomView } from "../generated/room.ts";
import { useTicker } from "../ui/hooks.ts";

/** The feed, less what a game of memory has faded since the host sent it. */
export function useFeed(connection: Connection, { feed, match }: RoomView): Post[] {
  const memory = match?.fade_after ?? null;
  useTicker(memory === null ? null : 250);
  if (!match || memory === null) return feed;
  const oldest = connection.clock.now() - memory;
  return feed.filter(({ at, line }) => at > oldest || at < match.started || line.type === "notice");
}
