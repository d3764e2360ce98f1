import type { Types } from "../../generated/stanghetta.ts";
import type { Table } from "../../table/table.ts";
import { classes } from "../../ui/classes.ts";
import { useTicker } from "../../ui/hooks.ts";
import styles from "./stanghetta.module.css";
import { DIFFICULTIES } from "./words.ts";

type Props = { table: Table<Types> };

const HURRY_UNDER = 3_000;

/** The number to reach, and as much of its numeral as the difficulty allows. */
export function Stone({ table }: Props) {
  const { number, options } = table.view;
  const record = table.room.records.find(
    ({ game, category }) => game === table.match.game && category === options.difficulty,
  );
  return (
    <section class={styles.stone} aria-label="The stone">
      <p class={styles.caption}>
        {DIFFICULTIES[options.difficulty].name}
        {record && ` · Record ${record.value}`}
      </p>
      <output
        key={number}
        class={styles.number}
        style={{ "--digits": `${number}`.length }}
        aria-label="Number to reach"
      >
        {number}
      </output>
      <Numeral table={table} />
      <Timer table={table} />
    </section>
  );
}

function Numeral({ table }: Props) {
  const { typed, hint, ending } = table.view;
  if (typed === null) return <p class={styles.caption}>From memory</p>;
  const sent = ending ? "" : (table.pending?.letter ?? "");
  const rest = hint && !ending ? hint.slice(typed.length + sent.length) : "";
  const length = Math.max(typed.length + 1, hint?.length ?? 0);
  return (
    <p class={styles.numeral} style={{ "--letters": length }}>
      <output aria-label="Letters so far">{typed}</output>
      {sent}
      {ending?.slip?.letter && <del>{ending.slip.letter}</del>}
      {rest && <span class={styles.hint}>{rest}</span>}
      {!hint && !ending && <span class={styles.cursor} />}
    </p>
  );
}

function Timer({ table }: Props) {
  const { deadline, paused } = table.match;
  const length = table.view.turn_length;
  useTicker(deadline === null || paused ? null : 100);
  if (deadline === null || length === null) return null;
  const left = Math.min(length, Math.max(0, deadline - table.now()));
  return (
    <div class={classes(styles.timer, left < HURRY_UNDER && styles.hurry)} role="timer">
      <span key={deadline} style={{ "--left": left / length }} />
      {Math.ceil(left / 1000)} s
    </div>
  );
}
