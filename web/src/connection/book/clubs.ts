import { api, hasServer } from "../api.ts";
import { credentials } from "../guest.ts";

export interface Club {
  /** Its room's, and its book's. */
  code: string;
  name: string;
  /** The names of its members. */
  regulars: string[];
  /** Whether the caller is its host, who alone may amend its book and import into it. */
  hosting: boolean;
}

export async function listClubs(): Promise<Club[]> {
  const token = credentials.value?.token;
  return hasServer && token ? (await api<{ clubs: Club[] }>("clubs", { token })).clubs : [];
}
