// Signing in and out, the cookie, and the links that a secretary hands out.

import { expect, test } from 'vitest';
import { makeLeagueToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { makeForm } from '../../../../support/form.ts';
import { makePhone, signIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';
import { TOKEN } from '../../../../support/workbench.ts';

const bench = shareTrios();
const post = (path, fields, headers) =>
  fetch(bench.outputs.ApiUrl + path, { method: 'POST', body: makeForm(fields), headers, redirect: 'manual' });
const whoAmI = async (phone, league = 'tuesday') =>
  /Signed in as the (.*?)<\/p>/
    .exec((await phone.open(`/view/enter?league=${league}`)).html)?.[1]
    .replace(/<.*?>/g, '');

test.each([
  ['the owner', () => TOKEN, '/view/desk', 'owner'],
  ['a secretary', () => SECRETARY, '/view/desk?league=tuesday', 'secretary'],
  ['a whole link', () => ` https://example.org/view/sign-in#${SECRETARY}\n`, '/view/desk?league=tuesday', 'secretary'],
  ['a captain', () => bench.captain('Herons'), '/view/tonight?league=tuesday', 'captain of Herons'],
])('%s signs in, lands on their own page, and signs out', async (_, token, path, role) => {
  const phone = await signIn(bench, await token());
  expect([phone.home.status, phone.home.path, await whoAmI(phone)]).toEqual([200, path, role]);
  await phone.home.press('Sign out');
  expect([phone.cookie, (await phone.open(path)).status]).toEqual(['', 403]);
});

test('the cookie is for this host alone, hidden from scripts, and outlasts a season', async () => {
  const { headers } = await post('/view/sign-in', { token: SECRETARY }, { 'sec-fetch-site': 'same-origin' });
  const [pair, ...attributes] = headers.get('set-cookie').split('; ');
  expect([pair, headers.get('cache-control')]).toEqual([`__Host-tokens=${SECRETARY}`, 'no-store']);
  expect(attributes.sort()).toEqual(['HttpOnly', 'Max-Age=31104000', 'Path=/', 'SameSite=Lax', 'Secure']);
});

test('an older browser, which sends only its Origin, signs in', async () => {
  const origin = bench.outputs.ApiUrl;
  expect((await post('/view/sign-in', { token: SECRETARY }, { origin })).status).toBe(303);
});

test.each([
  ['a wrong token', () => post('/view/sign-in', { token: 'wrong' }), 403],
  ['a rotated token', () => post('/view/sign-in', { token: makeLeagueToken('old', 'tuesday') }), 403],
  ['no token', () => post('/view/sign-in', {}), 403],
  ['another site', () => post('/view/sign-in', { token: TOKEN }, { origin: 'https://example.org' }), 403],
  ['a GET with a token in its address', () => bench.api('GET', `/view/sign-in?token=${TOKEN}`, undefined, {}), 200],
  ['a GET with a bearer token', () => bench.api('GET', '/view/desk'), 200],
])('%s signs nobody in', async (_, request, status) => {
  const reply = await request();
  expect([reply.status, reply.headers.get('set-cookie')]).toEqual([status, null]);
  expect(await reply.text()).not.toContain(TOKEN);
});

test.each([
  ['damaged', '%E0%A4%A'],
  ['empty', ''],
  ['from before a rotation', makeLeagueToken('old', 'tuesday')],
])('a cookie that is %s is nobody', async (_, value) => {
  const phone = Object.assign(makePhone(bench), { cookie: `__Host-tokens=${value}` });
  expect([(await phone.open('/')).status, (await phone.open('/view/desk')).status]).toEqual([200, 403]);
});

test('one cookie holds two leagues, and a second token for a league takes the place of the first', async () => {
  const phone = await signIn(bench, SECRETARY);
  await phone.signIn(makeLeagueToken(TOKEN, 'friday'));
  await phone.signIn(await bench.captain('Herons'));
  const roles = await Promise.all(['tuesday', 'friday', 'monday'].map((league) => whoAmI(phone, league)));
  expect([roles, phone.cookie.includes(SECRETARY)]).toEqual([['captain of Herons', 'secretary', undefined], false]);
});

test('with the longest names, the cookie stays small enough for a browser to keep', async () => {
  const phone = makePhone(bench);
  for (const letter of '一二三四五六七') await phone.signIn(await bench.captain(letter.repeat(100), letter.repeat(40)));
  expect(phone.cookie.length).toSatisfy((length) => length > 1000 && length < 4000);
});

test('signing in goes on to the page that was asked for', async () => {
  const path = '/view/desk/edit?league=tuesday&part=team&subject=Grey+Herons';
  const asked = await makePhone(bench).open(path);
  const again = await asked.press('Sign in', { token: 'wrong' });
  expect(again.alert).toMatch(/wrong, or has been replaced/);
  expect(await again.press('Sign in', { token: SECRETARY })).toMatchObject({ status: 200, path });
});

test.each([
  'https://example.org/',
  '//example.org',
  '/\\example.org',
  '/view/../..//example.org',
  '/\t/example.org',
  '/?a\r\nb: c',
])('next=%j leads nowhere', async (next) => {
  const reply = await post(`/view/sign-in?${new URLSearchParams({ next })}`, { token: SECRETARY });
  expect([reply.status, reply.headers.get('location')]).toEqual([400, null]);
});

test('no token is in a log, a page or an address', async () => {
  const tokens = [TOKEN, SECRETARY, await bench.captain('Herons'), 'a-mistyped-token'];
  const phone = makePhone(bench);
  for (const [at, token] of tokens.entries()) {
    await phone.signIn(token);
    await phone.send(
      { token, action: 'record', text: totals('2027-01-12', 'Herons', `Ann ${at}`) },
      '/?league=tuesday',
    );
    await phone.send({ token, action: 'record', text: 'Ann Q' }, '/?league=tuesday');
    await phone.send({ token, action: 'preview' }, '/view/desk/edit?league=friday&part=rules');
  }
  const everything = JSON.stringify([phone.heard, bench.log]);
  expect(tokens.filter((token) => everything.includes(token.split('.').at(-1)))).toEqual([]);
});

test("a secretary hands out a captain's link and revokes it, and a second tap spares the new one", async () => {
  const links = await (await signIn(bench, SECRETARY)).home.follow('Sign-in links for captains');
  const readLink = ({ html }) => /value="(http[^"]*)"/.exec(html)[1];
  const shown = await links.follow('Captain of Otters');
  expect(readLink(shown)).toBe(`${bench.outputs.ApiUrl}/view/sign-in#${await bench.captain('Otters')}`);
  expect([shown.headers.get('cache-control'), shown.headers.get('referrer-policy')]).toEqual([
    'no-store',
    'same-origin',
  ]);
  const captain = await signIn(bench, readLink(shown));
  const first = await shown.press('Yes, revoke it');
  const second = await shown.press('Yes, revoke it');
  expect([await whoAmI(captain), readLink(second)]).toEqual([undefined, readLink(first)]);
  await captain.signIn(readLink(first));
  expect(await whoAmI(captain)).toBe('captain of Otters');
  expect(readLink(await links.follow('The secretary'))).toContain(`#${SECRETARY}`);
});
