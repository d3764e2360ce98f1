import { Refusal } from "./refusal.ts";

/** False in an exported site, which has no server behind it. */
export const hasServer = document.querySelector("meta[name=rumpus-server]") !== null;

interface Call {
  method?: "GET" | "POST" | "PATCH";
  body?: object;
  token?: string;
}

const UNREACHABLE = { code: "unreachable", message: "The server cannot be reached. Try again." };
const PATIENCE = 15_000;

/** Calls `/api/<path>`. Every failure is a `Refusal`. */
export async function api<Reply>(path: string, { method, body, token }: Call = {}): Promise<Reply> {
  const response = await fetch(`api/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    signal: AbortSignal.timeout(PATIENCE),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  throw new Refusal(reply?.error ?? UNREACHABLE);
}
