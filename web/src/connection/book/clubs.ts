import type { Club, Clubs } from "../../generated/book.ts";
import { api, hasServer } from "../api.ts";
import { credentials } from "../guest.ts";

export type { Club };

export async function listClubs(): Promise<Club[]> {
  const token = credentials.value?.token;
  return hasServer && token ? (await api<Clubs>("clubs", { token })).clubs : [];
}
