// Keeps the page on the night that it is by this phone's clock, even in a tab that was left open for a week.
import { findToday, formatNight } from '@glibwon/core/page';
import { find, getPhonesZone, make } from '../shell/dom.browser.ts';
import { listDrafts } from '../shell/drafts.browser.ts';
import { keepOffline } from './offline.browser.ts';
import type { SheetFacts } from './sheet-facts.ts';

const KEPT_COPY =
  "There is no signal, and this phone has no copy of tonight's sheet. Type tonight's scores here, and you will be asked for their night when you record them.";

const readFacts = (page: HTMLElement): SheetFacts => JSON.parse(page.dataset.sheet ?? '');
const findPhonesToday = (facts: SheetFacts): string => findToday(Date.now(), facts, getPhonesZone());

/** Gives an address that tells the server which night it is. */
function addToday(address: string, facts: SheetFacts): string {
  const url = new URL(address, location.href);
  url.searchParams.set('today', findPhonesToday(facts));
  return url.pathname + url.search + url.hash;
}

/** Gives false if the server took another night for tonight, and so a new page is on its way. */
export function settleNight(page: HTMLElement): boolean {
  const facts = readFacts(page);
  const today = findPhonesToday(facts);
  const url = new URL(location.href);
  if (facts.today !== today && url.searchParams.get('today') !== today) {
    location.replace(addToday(location.href, facts));
    return false;
  }
  // The Back button may bring up the sheet as it was before it was recorded.
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival?.type === 'back_forward') {
    location.reload();
    return false;
  }
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  // A bookmark must not keep today's date.
  url.searchParams.delete('today');
  history.replaceState(history.state, '', url);

  if (facts.today !== today) addNotice(page, KEPT_COPY);
  else if (facts.night === today) keepOffline(facts);
  pointToOtherDrafts(page, facts);
  page.addEventListener('submit', ({ target }) => tellToday(target as HTMLFormElement, facts), { capture: true });
  document.addEventListener('visibilitychange', () => {
    if (page.isConnected && findPhonesToday(facts) !== today) location.replace(addToday(location.href, facts));
  });
  return true;
}

function tellToday(form: HTMLFormElement, facts: SheetFacts): void {
  form.setAttribute('action', addToday(form.getAttribute('action') ?? '', facts));
}

function pointToOtherDrafts(page: HTMLElement, { drafts, night, address }: SheetFacts): void {
  for (const [name, { isDiscarded }] of listDrafts(drafts)) {
    const other = name.slice(drafts.length);
    if (other === night || isDiscarded) continue;
    const link = make('a', { href: `${address}&night=${other}` }, `the sheet of ${formatNight(other)}`);
    addNotice(page, 'This phone has something that was typed on ', link, ' and not sent.');
  }
}

function addNotice(page: HTMLElement, ...parts: (Node | string)[]): void {
  find('.top', page).after(make('p', { className: 'notice' }, ...parts));
}
