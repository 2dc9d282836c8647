// A service worker. With no signal it gives the team's sheet from the copies that captain/offline.browser.ts has kept.
type FetchEvent = Event & { request: Request; respondWith(reply: Promise<Response>): void };

/** With a poor signal a request hangs, and does not fail. */
const PATIENCE_MS = 8000;

async function fetchOrRecall(request: Request): Promise<Response> {
  const fetched = fetch(request);
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetched, tooSlow]).catch(() => undefined);
  if (reply) return reply;
  const kept = request.mode === 'navigate' ? await findSheet(new URL(request.url).searchParams) : request;
  return (kept && (await caches.match(kept, { ignoreVary: true }))) ?? fetched;
}

/** The copy for the night that is asked for. If the address names no night, any copy of that team's will do. */
async function findSheet(asked: URLSearchParams): Promise<Request | undefined> {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  const read = ({ url }: Request, name: string): string | null => new URL(url).searchParams.get(name);
  const agrees = (copy: Request, name: string): boolean => !asked.has(name) || asked.get(name) === read(copy, name);
  const sheets = kept
    .flat()
    .filter((copy) => read(copy, 'today') && ['league', 'game', 'team'].every((name) => agrees(copy, name)));
  const ofNight = sheets.find((copy) => read(copy, 'today') === (asked.get('night') ?? asked.get('today')));
  return asked.has('night') ? ofNight : (ofNight ?? sheets.at(-1));
}

addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  const { method, mode, destination } = fetching.request;
  // The script's own requests go straight out, or a copy would be renewed from itself.
  if (method === 'GET' && (mode === 'navigate' || destination)) fetching.respondWith(fetchOrRecall(fetching.request));
});
