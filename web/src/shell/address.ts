import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../connection/api.ts";
import type { Lobby } from "../generated/room.ts";

const onServerMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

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
