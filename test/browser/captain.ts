// A captain's phone, on the tenth night of the sample season.
import { afterAll, beforeAll, expect } from 'vitest';
import { makeToken } from '../../lambdas/shared/leagues/tokens.ts';
import { SAMPLE } from '../support/site.ts';
import { TOKEN } from '../support/workbench.ts';
import { launch, visit } from './site.ts';

export const HERONS = { league: 'sample', team: 'Herons' };
/** An evening on the phone's clock, when in UTC it is already the next day. */
const EVENING = '2027-03-10T02:00Z';
export const A_WEEK_LATER = '2027-03-17T02:00Z';

export const addSheetControls = (page) =>
  Object.assign(page, {
    cell: (player, game) => page.getByLabel(`Player ${player}, game ${game}`),
    /** The first three players' boxes, a row at a time. */
    async boxes() {
      const values = await page.locator('.player [inputmode]').evaluateAll((all) => all.map(({ value }) => value));
      return [0, 3, 6].map((start) => values.slice(start, start + 3).join());
    },
    async tap(keys) {
      for (const name of keys.split(' '))
        await page.locator('.keys').getByRole('button', { name, exact: true }).click();
    },
    /** Waits until tonight's sheet and the next are kept for when there is no signal. */
    async isKept() {
      const countKept = 'caches.keys().then(async ([name]) => name && (await (await caches.open(name)).keys()).length)';
      await expect.poll(() => page.evaluate(countKept)).toBe(4);
      await page.evaluate('navigator.serviceWorker.ready');
    },
  });

/** Gives a function that signs a new phone in, at tonight's sheet. */
export function usePhones() {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());
  return async (bench, captain = HERONS, options = {}) => {
    const page = addSheetControls(
      await visit(browser, bench, '/view/sign-in', { timezoneId: 'America/Chicago', ...options }),
    );
    await page.clock.setFixedTime(EVENING);
    await page.signIn(await makeToken(bench.table, TOKEN, captain));
    await page.says(/9 Mar 2027/, 'h1 + .facts');
    await page.locator('.orders').waitFor();
    return page;
  };
}

export const readHerons = async (bench, night = '2027-03-09') =>
  (await bench.get(`/recap?${SAMPLE}&night=${night}`)).teams
    ?.find(({ name }) => name === 'Herons')
    .players.map(({ name, scores }) => `${name} ${scores}`);
