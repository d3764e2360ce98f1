import type { MatchView } from "../../generated/room.ts";

const LONGEST = 20;

function brief(name: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return characters.length > LONGEST ? `${characters.slice(0, LONGEST - 1).join("")}…` : name;
}

/** In large type, a long name would push the rest of its sentence off the screen. */
export const withBriefNames = (match: MatchView): MatchView => ({
  ...match,
  players: match.players.map((player) => ({ ...player, name: brief(player.name) })),
});
