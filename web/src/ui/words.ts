/** "1 point", "2 points". */
export const count = (number: number, one: string, many = `${one}s`) =>
  `${number} ${number === 1 ? one : many}`;

/** "Ada, Bo and Cy". */
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;

/** With a true minus sign. */
export const signed = (points: number | string) => `${points}`.replace("-", "−");

const padded = (number: number) => `${number}`.padStart(2, "0");

/** "2026-03-14", by this device's calendar. */
export const dayOf = (date: Date) =>
  `${date.getFullYear()}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;

/** Whole seconds as "4:05", or "1:04:05". */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (part: number, whole: number) =>
  whole ? `${Math.round((100 * part) / whole)}%` : "–";
