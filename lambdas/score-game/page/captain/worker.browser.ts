// A service worker. With no network it gives tonight's sheet as it was last opened, so the keypad survives a reload.
type FetchEvent = Event & { request: Request; respondWith(reply: Promise<Response>): void };

addEventListener('fetch', (event) => {
  const { request } = event as FetchEvent;
  if (request.method !== 'GET') return;
  const recall = async (): Promise<Response> => (await caches.match(request, { ignoreVary: true })) ?? Response.error();
  (event as FetchEvent).respondWith(fetch(request).catch(recall));
});
