import { clockFace } from "../ui/words.ts";

export const ordinal = (place: number) => `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;

/** With a true minus sign. */
export const signed = (points: number) => `${points}`.replace("-", "−");

export const duration = (millis: number) => clockFace(Math.floor(millis / 1000));

/** "40 s", "12 min", "1 h 5 min": for where a bare "12:05" would read as a time of day. */
export function roughly(millis: number): string {
  const minutes = Math.round(millis / 60_000);
  if (millis < 59_500) return `${Math.round(millis / 1000)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

export const timeOfDay = (at: number) => TIME.format(at);
export const date = (at: number) => DATE.format(at);

export const dotted = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(" · ");
