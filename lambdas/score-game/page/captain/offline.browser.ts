// Keeps a copy of the page that has the keypad, for worker.browser.ts to give when there is no network.
const CACHE = 'keypad';

export async function keepOffline(when: 'always' | 'if kept already'): Promise<void> {
  // A browser offers caches and service workers only at a secure address.
  if (!('caches' in window) || !navigator.serviceWorker) return;
  const page = location.pathname + location.search;
  const assets = [...document.querySelectorAll<HTMLElement>('script[src], link[rel=stylesheet]')];
  try {
    if (when !== 'always' && !(await caches.has(CACHE))) return;
    await navigator.serviceWorker.register(document.documentElement.dataset.worker ?? '', { scope: location.pathname });
    const cache = await caches.open(CACHE);
    const wanted = [page, ...assets.map((each) => each.getAttribute('src') ?? each.getAttribute('href') ?? '')];
    await cache.addAll(wanted);
    for (const { url } of await cache.keys())
      if (!wanted.includes(url.slice(location.origin.length))) await cache.delete(url);
  } catch {
    // There is no network now, so the earlier copy stays.
  }
}

export function forgetOffline(): void {
  if ('caches' in window) caches.delete(CACHE);
}
