import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

export { navigate } from "wouter-preact/use-hash-location";

export const roomPath = (code: string, ticket?: string) =>
  `/room/${encodeURIComponent(code)}${ticket ? `/${ticket}` : ""}`;

export const devicePath = (code: string) => `/device/${code}`;

/** Of the games on this device that the home page lists. The server knows none of them. */
export const unfinishedCodes = signal<string[]>([]);

export const opensOnDevice = location.hash.startsWith(`#${devicePath("")}`);

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Rumpus`;
    return () => {
      document.title = "Rumpus";
    };
  }, [title]);
}
