import { Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Result } from "../generated/room.ts";
import { Avatar } from "../ui/Avatar.tsx";
import styles from "./Standings.module.css";
import type { GameTypes, Table } from "./table.ts";

interface Props<T extends GameTypes> {
  table: Table<T>;
  result: Result;
  /** What to show beside a seat, if not its bare score. */
  figure?: (seat: number) => ComponentChildren;
}

export function Standings<T extends GameTypes>({ table, result, figure }: Props<T>) {
  const rows = table.match.players
    .map((player, seat) => ({ ...player, seat, rank: result.ranks[seat] ?? 0 }))
    .sort((one, other) => one.rank - other.rank);
  const hasWinner = rows.some(({ rank }) => rank > 1);
  return (
    <ol class={styles.standings} aria-label="Standings">
      {rows.map(({ seat, rank, name, bot }) => (
        <li key={seat}>
          <span class={styles.rank}>
            {rank === 1 && hasWinner ? <Crown role="img" aria-label="Winner" size={20} /> : rank}
          </span>
          <Avatar name={name} bot={bot} />
          <bdi class="grow clip">{name}</bdi>
          <strong>{figure ? figure(seat) : result.scores[seat]}</strong>
        </li>
      ))}
    </ol>
  );
}
