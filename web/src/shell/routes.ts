import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../connection/api.ts";
import type { Lobby } from "../generated/room.ts";

export { navigate } from "wouter-preact/use-hash-location";

/** A code as people type or paste it: in any case, spaced out, or still inside its link. */
export const tidyCode = (typed: string) =>
  (/\/room\/([^/]+)/.exec(typed)?.[1] ?? typed).replace(/[\s-]/g, "").toUpperCase();

export const roomPath = (code: string, ticket?: string) =>
  `/room/${encodeURIComponent(code)}${ticket ? `/${ticket}` : ""}`;

export const devicePath = (code: string) => `/device/${code}`;

/** Of the games on this device that the home page lists. The server knows none of them. */
export const unfinishedCodes = signal<string[]>([]);

export const opensOnDevice = location.hash.startsWith(`#${devicePath("")}`);

export const onServerMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const networkAddress = signal<string | null | undefined>(undefined);

/**
 * The address to give other phones. Ours is no use to them if it is `localhost`, so the server is
 * asked for a better one. `shared` is false when it has none.
 */
export function useAddress(): { address: URL; shared: boolean } {
  useEffect(() => {
    if (!onServerMachine) return;
    api<Lobby>("lobby").then(
      ({ address }) => (networkAddress.value = address),
      () => {},
    );
  }, []);
  const address = new URL(location.pathname, networkAddress.value ?? location.origin);
  return { address, shared: networkAddress.value !== null };
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Rumpus`;
    return () => {
      document.title = "Rumpus";
    };
  }, [title]);
}
