import { classes } from "../../../ui/classes.ts";
import { type Bag, bagText, type Culture, RESOURCES, type Reward } from "../names.ts";
import icons from "./icons.svg";
import styles from "./pieces.module.css";

export type IconName = Reward | Culture | "any" | "building" | "card" | `tribe${number}`;

/** With no label it is decoration, beside words that say the same. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={styles.icon} viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <use href={`${icons}#${name === "oneUseTool" ? "tool" : name}`} />
    </svg>
  );
}

/** Each tribe has its own colour, headgear and mark. */
export const Worker = ({ seat }: { seat: number }) => <Icon name={`tribe${seat}`} />;

/** Gives an element its tribe's colour, as `--tribe`. */
export const tribeClass = (seat: number) => styles[`tribe${seat}`];

export const times = <T,>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

/** Every piece of a bag, side by side. */
export function Pieces({ bag }: { bag: Bag }) {
  return (
    <span class={styles.pieces} role="img" aria-label={bagText(bag)}>
      {RESOURCES.map((kind) => times(bag[kind] ?? 0, (index) => <Icon key={index} name={kind} />))}
    </span>
  );
}

/** Where each face has its pips, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number }) {
  const pips = Array.from(PIPS[face - 1] ?? "", Number);
  const dots = pips.map((at) => `M${6.5 + (at % 3) * 5.5} ${6 + Math.floor(at / 3) * 5.3}h0`);
  return (
    <svg class={styles.die} viewBox="0 0 24 24" role="img" aria-label={`${face}`}>
      <rect x=".5" y="2" width="23" height="21.5" rx="5" fill="#c9b48c" />
      <rect x=".5" y=".5" width="23" height="21.5" rx="5" fill="#fffcf2" />
      <path d={dots.join("")} stroke-width="4.2" />
    </svg>
  );
}

export function Dice({ faces }: { faces: number[] }) {
  return (
    <span class={styles.dice}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

export function Tool({ value, used, once }: { value: number; used?: boolean; once?: boolean }) {
  return (
    <span
      class={classes(styles.tool, used && styles.used, once && styles.once)}
      role="img"
      aria-label={`${used ? "used " : ""}${once ? "one-use " : ""}tool ${value}`}
    >
      {value}
    </span>
  );
}
