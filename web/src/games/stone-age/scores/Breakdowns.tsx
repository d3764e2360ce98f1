import type { ComponentChildren } from "preact";
import type { Breakdown } from "../../../generated/stone-age.ts";
import { capital } from "../../../ui/words.ts";
import { FIGURES } from "../names.ts";
import { Icon, type IconName } from "../pieces/pieces.tsx";
import styles from "./scores.module.css";

interface Props {
  caption: string;
  columns: { head: ComponentChildren; breakdown: Breakdown }[];
}

/** Where the points come from, a column for each tribe. */
export function Breakdowns({ caption, columns }: Props) {
  const row = (icon: IconName, name: string, cell: (of: Breakdown) => [number, string?]) => (
    <tr key={name}>
      <th scope="row">
        <Icon name={icon} /> {name}
      </th>
      {columns.map(({ breakdown }, index) => {
        const [points, working] = cell(breakdown);
        return (
          <td key={index}>
            {points} {points !== 0 && working && <small>{working}</small>}
          </td>
        );
      })}
    </tr>
  );
  return (
    <table class={styles.breakdowns} aria-label={caption}>
      <thead>
        <tr>
          <td />
          {columns.map(({ head }, index) => (
            <th key={index} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row("points", "In play", (of) => [of.in_play])}
        {row("pottery", "Cultures", (of) => [of.culture, of.sets.map((n) => `${n}²`).join(" + ")])}
        {Object.entries(FIGURES).map(([figure, { icon, name }]) =>
          row(icon, `${capital(name)}s`, ({ multipliers: { [figure]: each } }) => [
            each?.points ?? 0,
            `${each?.figures} × ${each?.value}`,
          ]),
        )}
        {row("any", "Leftovers", (of) => [of.leftovers])}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {columns.map(({ breakdown }, index) => (
            <td key={index}>{breakdown.total}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
