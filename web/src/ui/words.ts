/** "1 point", "2 points". */
export const count = (number: number, one: string, many = `${one}s`) =>
  `${number} ${number === 1 ? one : many}`;

/** "Ada, Bo and Cy". */
export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

/** Keeps a right-to-left name from reordering the sentence around it. */
export const isolated = (name: string) =>
  /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name;

/** Whole seconds as "4:05", or "1:04:05". */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => `${number}`.padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
