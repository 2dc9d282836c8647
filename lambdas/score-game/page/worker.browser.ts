// A service worker. With no network it gives tonight's sheet as it was last opened, so the keypad survives a reload.
type FetchEvent = Event & { request: Request; respondWith(reply: Promise<Response>): void };

async function fetchOrRecall(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(request, { ignoreVary: true })) ?? Response.error();
  }
}

addEventListener('fetch', (event) => {
  const fetching = event as FetchEvent;
  if (fetching.request.method === 'GET') fetching.respondWith(fetchOrRecall(fetching.request));
});
