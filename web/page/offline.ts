// The published page's service worker. It keeps a copy, for a card room with no signal.
export {}; // As a module, it may give `self` its own type.
declare const self: ServiceWorkerGlobalScope;

const PATIENCE_MS = 3000;
const page = new URL(self.registration.scope);

const keepNewest = async (): Promise<void> => (await caches.open("payjump")).add(page);

async function copyAfter(keeping: Promise<unknown>): Promise<Response> {
  await Promise.race([keeping, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  return (await caches.match(page)) ?? fetch(page);
}

self.oninstall = (event) => event.waitUntil(keepNewest());
self.onfetch = (event) => {
  if (new URL(event.request.url).pathname !== page.pathname) return;
  const keeping = Promise.allSettled([keepNewest()]);
  event.waitUntil(keeping);
  event.respondWith(copyAfter(keeping));
};
