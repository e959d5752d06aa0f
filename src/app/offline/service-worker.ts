import { cacheNames, clientsClaim } from "workbox-core";
import { precache, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

// A new worker never skips its wait. It stores its release beside the old one, and takes over and
// clears the old files only once every tab has closed. So an open tab can load its lazy parts for
// as long as it lives. The old worker serves the new release meanwhile.

declare const self: { __WB_MANIFEST: PrecacheEntry[] };

const PAGE = "index.html";
const NETWORK_PATIENCE_MS = 3000;
/** The store tells the revisions of a file apart by a query. */
const ANY_REVISION = { ignoreSearch: true, ignoreVary: true };

const pagePaths = ["./", PAGE].map((path) => new URL(path, location.href).pathname);

// Files are stored in order, so a release whose page is there is whole.
const isPage = ({ url }: PrecacheEntry) => Number(url === PAGE);
precache(self.__WB_MANIFEST.toSorted((left, right) => isPage(left) - isPage(right)));
clientsClaim();

async function newestStored(request: Request | string): Promise<Response | undefined> {
  const store = await caches.open(cacheNames.precache);
  return (await store.matchAll(request, ANY_REVISION)).at(-1);
}

/** The network comes first, so that a returning visitor gets a new release at once. */
async function loadPage(request: Request): Promise<Response> {
  // From a host that sends no caching headers, a browser would reuse an old page for days.
  const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const answer = await Promise.race([fresh, late]);
  if (answer?.ok || answer?.type === "opaqueredirect") return answer;
  return (await newestStored(PAGE)) ?? fresh;
}

registerRoute(
  ({ request, url }) => request.mode === "navigate" && pagePaths.includes(url.pathname),
  ({ request }) => loadPage(request),
);
registerRoute(
  ({ request }) => request.mode !== "navigate",
  async ({ request }) => (await newestStored(request)) ?? fetch(request),
);
