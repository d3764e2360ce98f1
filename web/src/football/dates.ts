import { clockFace } from "../ui/words.ts";

/** The date where the player is, such as 2027-01-31. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const minutes = (seconds: number) => clockFace(Math.floor(seconds));
