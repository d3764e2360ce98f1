import type { Club, Clubs, RecapPage } from "../../generated/book.ts";
import { api, hasServer } from "../api.ts";
import { credentials } from "../guest.ts";

export type { Club };

export async function listClubs(): Promise<Club[]> {
  const token = credentials.value?.token;
  return hasServer && token ? (await api<Clubs>("clubs", { token })).clubs : [];
}

/** A person's own book lacks the games that they sat out, so the whole night is the room's to tell. */
export const recapOfRoom = (code: string) =>
  api<RecapPage>(`rooms/${code}/recap`, { token: credentials.value?.token });
