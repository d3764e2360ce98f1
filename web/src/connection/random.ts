/** Uses `getRandomValues`, because plain HTTP has no `randomUUID`. */
export function randomText(length: number, alphabet = "0123456789abcdef"): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => alphabet[draw % alphabet.length]).join("");
}

export const newId = () => randomText(32);

export const newUuid = () => newId().replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
