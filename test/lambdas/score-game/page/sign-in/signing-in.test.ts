// Signing in and out, the cookie, and the links that a secretary hands out.

import { describe, expect, test } from 'vitest';
import { ASSET_PATHS } from '../../../../../lambdas/score-game/page/shell/assets.routes.ts';
import { makeLeagueToken } from '../../../../../lambdas/shared/leagues/tokens.ts';
import { makeForm } from '../../../../support/form.ts';
import { makePhone, signIn } from '../../../../support/page.ts';
import { bearer, SECRETARY, shareTrios, totals } from '../../../../support/trios.ts';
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

const TOKENS = {
  owner: () => TOKEN,
  secretary: () => SECRETARY,
  Herons: () => bench.captain('Herons'),
  Otters: () => bench.captain('Otters'),
};

test.each([
  [
    'secretary',
    'Herons',
    'secretary',
    '/view/tonight?league=tuesday&team=Herons',
    'You stay signed in as the secretary',
  ],
  ['owner', 'Herons', 'owner', '/view/tonight?league=tuesday&team=Herons', 'You stay signed in as the owner'],
  ['owner', 'secretary', 'owner', '/view/desk?league=tuesday', 'You stay signed in as the owner'],
  ['Herons', 'secretary', 'secretary', '/view/desk?league=tuesday', 'place of your sign-in as the captain of Herons'],
  [
    'Herons',
    'Otters',
    'captain of Otters',
    '/view/tonight?league=tuesday',
    'place of your sign-in as the captain of Herons',
  ],
  ['Herons', 'Herons', 'captain of Herons', '/view/tonight?league=tuesday', 'Tuesday Trios. Paste'],
  ['secretary', 'owner', 'owner', '/view/desk', 'for the owner. Paste'],
])('%s, and then the link of %s, is the %s until signing out', async (first, second, role, path, told) => {
  const phone = await signIn(bench, await TOKENS[first]());
  const token = await TOKENS[second]();
  expect((await phone.send({ link: token }, '/view/sign-in')).text).toContain(told);
  const page = await phone.signIn(token);
  expect([page.status, page.path, await whoAmI(phone)]).toEqual([200, path, role]);
  await page.press('Sign out');
  expect(await whoAmI(phone)).toBeUndefined();
});

test("a secretary who is also a captain in another league has both, and the desk's own address opens their desk", async () => {
  const phone = await signIn(bench, SECRETARY);
  await phone.signIn(await bench.captain('Larks', 'friday'));
  const roles = await Promise.all(['tuesday', 'friday', 'monday'].map((league) => whoAmI(phone, league)));
  expect(roles).toEqual(['secretary', 'captain of Larks', undefined]);
  expect(await phone.open('/view/desk')).toMatchObject({ status: 200, text: expect.stringContaining('Tuesday Trios') });
});

test.each([
  ['the captain of Herons, in Tuesday Trios.', TOKENS.Herons],
  ['the secretary of Tuesday Trios.', TOKENS.secretary],
  ['the secretary of new.', () => makeLeagueToken(TOKEN, 'new')],
  ['the captain of <b>Zoë</b>, in Tuesday Trios.', () => bench.captain('<b>Zoë</b>')],
])('a link is said to be for %s Asking signs nobody in', async (whom, token) => {
  const phone = makePhone(bench);
  const { text } = await phone.send({ link: await token() }, '/view/sign-in');
  expect([text, phone.cookie]).toEqual([expect.stringContaining(`This link is for ${whom}`), '']);
});

test('a link that we did not make is given no name', async () => {
  const page = await makePhone(bench).send({ link: makeLeagueToken('old', 'tuesday') }, '/view/sign-in');
  expect([page.status, page.alert]).toEqual([403, expect.stringMatching(/wrong, or has been replaced/)]);
  expect(page.html).not.toMatch(/tuesday/i);
});

describe('renewing the cookie', () => {
  const ENDED = makeLeagueToken('old', 'friday');
  const cookie = (...tokens) => `__Host-tokens=${tokens.join('%20')}`;
  const load = (path, headers) => bench.api('GET', path, undefined, { accept: 'text/html,*/*;q=0.8', ...headers });
  const readCookie = ({ headers }) => headers.get('set-cookie')?.split('; ', 2);
  const RENEWED = [cookie(SECRETARY), 'Max-Age=31104000'];

  test.each(['/', '/view/desk', '/view/tonight?team=Herons', '/view/download'])(
    'loading %s renews it, in a reply that no shared cache keeps',
    async (path) => {
      const reply = await load(path, { cookie: cookie(SECRETARY) });
      expect([reply.status, readCookie(reply)]).toEqual([200, RENEWED]);
      expect(reply.headers.get('cache-control')).toMatch(/^(private, no-cache|no-store)$/);
    },
  );

  test('a page that has not changed renews it too', async () => {
    const { headers } = await load('/', { cookie: cookie(SECRETARY) });
    const reply = await load('/', { cookie: cookie(SECRETARY), 'if-none-match': headers.get('etag') });
    expect([reply.status, readCookie(reply)]).toEqual([304, RENEWED]);
  });

  test.each([
    ['a stranger', '/', {}],
    ['an Authorization header', '/', bearer(TOKEN)],
    ['a cookie whose only token has ended', '/', { cookie: cookie(ENDED) }],
    ["a script's own request", '/', { cookie: cookie(SECRETARY), accept: '*/*' }],
    ['JSON, which is public', '/standings?league=tuesday', { cookie: cookie(SECRETARY) }],
    ['the style, which is public', ASSET_PATHS.style, { cookie: cookie(SECRETARY) }],
  ])('none is set for %s', async (_, path, headers) => {
    const reply = await load(path, headers);
    expect([reply.status, readCookie(reply)]).toEqual([200, undefined]);
  });

  test('it takes in neither a token that has ended nor one from a header', async () => {
    const headers = { cookie: cookie(ENDED, SECRETARY), ...bearer(TOKEN), 'sec-fetch-site': 'same-origin' };
    const replies = [await load('/', headers), await post('/view/sign-in', { token: SECRETARY }, headers)];
    expect(replies.map(readCookie)).toEqual([RENEWED, RENEWED]);
  });

  test('it costs no call to the table but the one that finds a revoked link', async () => {
    const countCalls = async (headers) => {
      await load('/?league=tuesday', headers);
      const before = bench.tap.calls.length;
      await load('/?league=tuesday', headers);
      return bench.tap.calls.length - before;
    };
    expect([await countCalls({}), await countCalls({ cookie: cookie(SECRETARY) })]).toEqual([1, 2]);
  });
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
  const heard = [];
  for (const [at, token] of tokens.entries()) {
    const phone = Object.assign(makePhone(bench), { heard });
    await phone.send({ link: token }, '/view/sign-in');
    await phone.signIn(token);
    await phone.send(
      { token, action: 'record', text: totals('2027-01-12', 'Herons', `Ann ${at}`) },
      '/?league=tuesday',
    );
    await phone.send({ token, action: 'record', text: 'Ann Q' }, '/?league=tuesday');
    await phone.send({ token, action: 'preview' }, '/view/desk/edit?league=friday&part=rules');
  }
  const everything = JSON.stringify([heard, bench.log]);
  expect(tokens.filter((token) => everything.includes(token.split('.').at(-1)))).toEqual([]);
});

test("a secretary hands out a captain's link and revokes it, and a second tap spares the new one", async () => {
  const links = await (await signIn(bench, SECRETARY)).home.follow('Sign-in links for captains and players');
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
