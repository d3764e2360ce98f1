import { CODE_ALPHABET } from "../generated/room.ts";

/** A code as people type or paste it: in any case, spaced out, or still inside its link. */
export const tidyCode = (typed: string) =>
  (/\/room\/([^/]+)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, "").toUpperCase();

/** Why a tidied code cannot be right, if it cannot. `what` begins the sentence. */
export function faultIn(code: string, length: number, what: string): string | null {
  const stray = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (stray) return `No code has “${stray}” in it. Have another look.`;
  return code.length === length ? null : `${what} has ${length} characters.`;
}
