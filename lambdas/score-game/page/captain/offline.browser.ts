// Keeps copies of a team's sheets for tonight and its next night, for worker.browser.ts to give when there is no signal.
import type { SheetFacts } from './sheet-facts.ts';

export async function keepOffline({ address, night, nextNight }: SheetFacts): Promise<void> {
  // A browser offers caches and service workers only at a secure address.
  if (!('caches' in window) || !navigator.serviceWorker) return;
  const sheets = [night, nextNight].map((today) => `${address}&today=${today}`);
  const assets = [...document.querySelectorAll<HTMLElement>('script[src], link[rel=stylesheet]')];
  const wanted = [...sheets, ...assets.map((each) => each.getAttribute('src') ?? each.getAttribute('href') ?? '')];
  try {
    await navigator.serviceWorker.register(document.documentElement.dataset.worker ?? '', { scope: location.pathname });
    const cache = await caches.open(address);
    await cache.addAll(wanted);
    for (const { url } of await cache.keys()) {
      if (!wanted.includes(url.slice(location.origin.length))) await cache.delete(url);
    }
  } catch {
    // There is no signal now, so the earlier copies stay.
  }
}

export async function forgetOffline(): Promise<void> {
  if ('caches' in window) await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
}
