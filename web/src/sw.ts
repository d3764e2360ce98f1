// The service worker. It serves one build, whole, and lets all else (the API) go to the network.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { cacheName } from "./connection/device/runtime.ts";

/** The page's types and a service worker's cannot be loaded together, so this is all it uses. */
declare const self: EventTarget & {
  __WB_MANIFEST: PrecacheEntry[];
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
};

const build = new PrecacheController({ cacheName: cacheName(self.registration.scope) });
build.precache(self.__WB_MANIFEST);
registerRoute(new PrecacheRoute(build, { ignoreURLParametersMatching: [/.*/] }));

// The page that installed it must be able to go offline without a reload.
self.addEventListener("activate", () => self.clients.claim());

// Taking over deletes the old build's files, so only a page that is alone may ask for it.
self.addEventListener("message", async (event) => {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length === 1;
  (event as MessageEvent).ports[0]?.postMessage(alone);
  if (alone) await self.skipWaiting();
});
