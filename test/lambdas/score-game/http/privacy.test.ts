// Walks every route and every link, as people from outside a league, and looks for what they must not see.
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROUTES } from '../../../../lambdas/shared/blueprint.ts';
import { makeLeagueToken, makeToken, revokeToken } from '../../../../lambdas/shared/leagues/tokens.ts';
import { open, signIn } from '../../../support/page.ts';
import { count } from '../../../support/samples.ts';
import { bearer, totals } from '../../../support/trios.ts';
import { TOKEN, workbench } from '../../../support/workbench.ts';

const LEAGUE = 'league=juniors&game=tenpin';
const SECRETARY = makeLeagueToken(TOKEN, 'juniors');
const OUTSIDERS = { 'a stranger': {}, "another league's secretary": bearer(makeLeagueToken(TOKEN, 'adults')) };
const RULES = {
  title: 'Saturday Sprouts',
  teams: { Ants: {}, Bees: {} },
  players: { 'Jane Zoffany': { team: 'Ants', aliases: ['Zoff'], average: 150 } },
  adjustments: [{ night: '2027-01-02', team: 'Ants', points: -1, why: 'Zoffany bowled twice' }],
  schedule: { '2027-01-02': [['Ants', 'Bees']], '2027-01-09': [['Ants', 'Bees']], '2027-01-16': [['Ants', 'Bees']] },
};
const FIRST_NIGHT = totals('2027-01-02', 'Ants', 'Jane Zoffany 299 150 150', 'Kit 100 100 100');
const SHEETS = {
  ants: FIRST_NIGHT,
  bees: totals('2027-01-02', 'Bees', 'Lev 280 100 100', 'Mo 100 100 100'),
  alias: totals('2027-01-09', 'Ants', 'ZOFF 160 160 160', 'Kit 101 101 101'),
  'bees-2': totals('2027-01-09', 'Bees', 'Lev 102 102 102', 'Mo 103 103 103'),
};
const FILES = {
  'juniors/tenpin/jzoffany-copy.txt': FIRST_NIGHT.replace('Jane Zoffany', '"Zoffany, Jane"'),
  // This one has only the name of its file to hide. The sheet that it replaces has a note about it.
  'juniors/tenpin/from-mrs-zoffany.txt': SHEETS.bees,
  'juniors/HighScores.txt': '250=Jane Zoffany\n',
  'juniors/zoff.sok': 'Corridor\n#####\n#@$.#\n#####\nPlayer: Jane Zoffany\nR',
};
const QUERIES = [
  '',
  'game=tenpin',
  'game=boxes',
  'league=juniors',
  'league=juniors&game=glibwon',
  'league=typo',
  LEAGUE,
];
const MORE = 'name=Kit&player=Player+1&team=Ants&which=next&id=ants&key=juniors/HighScores.txt';

let bench;
const setPrivacy = (setting, headers = bearer(SECRETARY)) =>
  bench.api('PUT', '/privacy?league=juniors', JSON.stringify(setting), headers);
const getAsStranger = (path) => bench.api('GET', path, undefined, {});
const readAsStranger = async (path) => (await getAsStranger(path)).json();

beforeAll(async () => {
  bench = await workbench();
  const put = async (path, body) => expect((await bench.api('PUT', path, body)).status, path).toBe(201);
  await put('/rules?league=juniors', JSON.stringify(RULES));
  for (const [id, text] of Object.entries(SHEETS)) await put(`/games/${id}?${LEAGUE}`, text);
  for (const [key, text] of Object.entries(FILES)) expect((await bench.upload(key, text)).accepted, key).toBe(true);
  await put('/games/adults?league=adults&game=tenpin', totals('2027-01-05', 'Owls', 'Pat 90 91 92'));
  await put('/rules?league=adults', 'previous: juniors');
  await bench.api('PUT', '/privacy?league=adults', '{"private": false, "hidden": []}');
});
afterAll(() => bench[Symbol.asyncDispose]());

/** Gives each reply by its address. Of the links that differ only in which game of a sheet stands out, it follows one. */
async function walk(headers) {
  const reads = Object.values(ROUTES).filter(({ method, path }) => method === 'GET' && !path.startsWith('/assets'));
  const starts = reads.flatMap(({ path }) =>
    QUERIES.map((query) => `${path.replace('{id}', 'ants')}?${query}&${MORE}`),
  );
  const formats = [
    '/standings?format=csv',
    '/standings?format=text',
    '/recap?format=text',
    '/hall-of-fame?format=highscores',
  ];
  const queue = [
    ...starts,
    ...formats.map((path) => `${path}&${LEAGUE}`),
    '/games?limit=1',
    '/leagues?limit=1',
    '/juniors',
  ];
  const replies = new Map();
  const followed = new Set();
  for (const path of queue) {
    const kind = path.replace(/^(\/view\/sheet.*?)&player=.*/, '$1');
    if (followed.has(kind) || kind.startsWith('/view/sign-in?next')) continue;
    followed.add(kind);
    const accept = path === '/juniors' ? 'text/html' : '*/*';
    const reply = await fetch(bench.outputs.ApiUrl + path, { headers: { ...headers, accept }, redirect: 'manual' });
    const text = `${reply.headers.get('location')} ${await reply.text()}`;
    replies.set(path, { status: reply.status, text, headers: reply.headers });
    const links = Array.from(text.matchAll(/(?:href=|"url":)"(\/(?!assets)[^"#]*)/g), ([, link]) => link);
    queue.push(...links.map((link) => link.replaceAll('&amp;', '&')));
    const cursor = /"next":"([^"]+)"/.exec(text)?.[1];
    if (cursor) {
      replies.set(`the cursor of ${path}`, {
        status: 200,
        text: atob(cursor.slice(8).replace(/[-_]/g, '/')),
        headers: reply.headers,
      });
      queue.push(`${path.replace(/&after=.*/, '')}&after=${cursor}`);
    }
  }
  return replies;
}

const listLeaks = (replies, secret) => [...replies].filter(([, { text }]) => secret.test(text)).map(([path]) => path);

test('while the league is public, the walk finds the name everywhere, and leaves every cache warm', async () => {
  const replies = await walk({});
  expect(listLeaks(replies, /zoff/i).length).toBeGreaterThan(40);
  for (const [path, { headers }] of replies) expect(headers.get('x-robots-tag'), path).toBe('noindex');
});

describe('a hidden player', () => {
  beforeAll(() => setPrivacy({ private: false, hidden: ['jane zoffany'] }));

  test.each(Object.keys(OUTSIDERS))('is named nowhere to %s', async (who) => {
    const replies = await walk(OUTSIDERS[who]);
    expect(listLeaks(replies, /zoff|jane/i)).toEqual([]);
    expect([...replies].filter(([, { status }]) => status >= 500)).toEqual([]);
    expect(listLeaks(replies, /Player 1/).length).toBeGreaterThan(20);
  });

  test('has the same figures as Player 1, and cannot be found by name', async () => {
    const { warnings: _, ...named } = await bench.get(`/standings?${LEAGUE}`);
    const shown = JSON.stringify(named)
      .replace('Jane Zoffany', 'Player 1')
      .replace('Zoffany bowled', '(hidden) bowled');
    expect(await readAsStranger(`/standings?${LEAGUE}`)).toMatchObject(JSON.parse(shown));
    expect((await readAsStranger('/hall-of-fame?game=tenpin')).entries[0]).toMatchObject({
      name: 'Player 1',
      score: 299,
    });
    expect((await getAsStranger(`/player?${LEAGUE}&name=Zoff`)).status).toBe(404);
  });

  test('keeps their sheets from strangers, who still see the others', async () => {
    const [{ url }] = (await readAsStranger('/hall-of-fame?game=tenpin')).entries;
    const statuses = ['/games/ants', '/games/alias', url, '/games/bees-2'].map(
      async (path) => (await getAsStranger(path)).status,
    );
    expect(await Promise.all(statuses)).toEqual([401, 401, 401, 200]);
  });

  test("is named to the league's own sign-ins, in replies that no shared cache keeps", async () => {
    const captain = await makeToken(bench.table, TOKEN, { league: 'juniors', team: 'Bees' });
    for (const path of [`/standings?${LEAGUE}`, '/games/ants', '/hall-of-fame?game=tenpin', `/view/league?${LEAGUE}`]) {
      const reply = await bench.api('GET', path, undefined, bearer(captain));
      expect([await reply.text(), reply.headers.get('cache-control')], path).toEqual([
        expect.stringContaining('Zoffany'),
        expect.stringContaining('private'),
      ]);
    }
    expect((await getAsStranger(`/standings?${LEAGUE}`)).headers.get('vary')).toContain('authorization');
  });

  test('stays hidden under an alias that the rules no longer give', async () => {
    onTestFinished(() => bench.api('PUT', '/rules?league=juniors', JSON.stringify(RULES)));
    await bench.api('DELETE', '/rules?league=juniors');
    const { players } = await readAsStranger(`/standings?${LEAGUE}`);
    expect(players.map(({ name }) => name).sort()).toEqual(['Kit', 'Lev', 'Mo', 'Player 1', 'Player 2']);
  });

  test('costs a warm page no further call', async () => {
    await open(bench, `/view/league?${LEAGUE}`);
    bench.tap.calls.length = 0;
    await open(bench, `/view/league?${LEAGUE}`);
    expect(bench.tap.calls).toHaveLength(1);
  });
});

describe('a private league', () => {
  beforeAll(() => setPrivacy({ private: true, hidden: [] }));

  test.each(Object.keys(OUTSIDERS))('shows nothing to %s, not even its name', async (who) => {
    const replies = await walk(OUTSIDERS[who]);
    expect(listLeaks(replies, /zoff|Sprouts|Bees|Lev\b|\b299\b|Corridor/i)).toEqual([]);
    const unasked = await Promise.all(
      [
        '/',
        '/leagues',
        '/games',
        '/view/leagues',
        '/view/enter',
        '/standings?league=typo',
        '/rules?league=adults',
        '/view/league?league=adults',
      ].map(async (path) => [path, { text: await (await bench.api('GET', path, undefined, OUTSIDERS[who])).text() }]),
    );
    const cursors = [...replies].filter(([path]) => path.startsWith('the cursor'));
    expect(listLeaks([...unasked, ...cursors], /juniors/i)).toEqual([]);
    const own = [...replies].filter(
      ([path]) => path.includes('league=juniors') && !/openapi|leagues|sign-in/.test(path),
    );
    expect(own.filter(([, { status }]) => ![400, 401, 403].includes(status)).map(([path]) => path)).toEqual([]);
  });

  test('is left out of the hall of all leagues at once, however many of the best scores it has', async () => {
    const ids = count(30).map((n) => `best-${n}`);
    onTestFinished(async () => {
      bench.tap.meddle = undefined;
      for (const id of ids) await bench.api('DELETE', `/games/${id}`);
    });
    await setPrivacy({ private: false });
    for (const id of ids) await bench.api('PUT', `/games/${id}?${LEAGUE}`, 'Scores: totals\nNed 300');
    await bench.freezeIndexes();
    await setPrivacy({ private: true });
    const { entries } = await readAsStranger('/hall-of-fame?game=tenpin');
    expect(entries.map(({ rank, score }) => [rank, score])).toEqual([
      [1, 92],
      [2, 91],
      [3, 90],
    ]);
  });

  test('shows nothing if its setting cannot be read', async () => {
    onTestFinished(() => {
      bench.tap.meddle = undefined;
    });
    bench.tap.meddle = ({ input }) => {
      if (input.Key?.pk.S === 'league#juniors') input.TableName = 'missing';
    };
    for (const path of ['/hall-of-fame?game=tenpin', '/games/bees-2', `/view/league?${LEAGUE}`, '/games'])
      expect((await getAsStranger(path)).status, path).toBe(500);
  });

  test('is read with a link that changes nothing, until that is revoked', async () => {
    const reader = { league: 'juniors', onlyReads: true };
    const phone = await signIn(bench, await makeToken(bench.table, TOKEN, reader));
    expect(phone.home.text).toMatch(/Saturday Sprouts.*Jane Zoffany/);
    expect((await phone.open('/view/tonight?league=juniors&team=Ants')).text).toContain('Your link only lets you read');
    await revokeToken(bench.table, reader);
    expect((await phone.open('/?league=juniors')).text).toContain('Your link has been replaced');
  });

  test('stays private through new rules, their withdrawal, and a setting that leaves it out', async () => {
    await bench.upload('juniors/league.yaml', 'title: Other');
    await bench.deliver(await bench.delete('juniors/league.yaml'));
    expect(await (await setPrivacy({ hidden: ['Kit'] })).json()).toEqual({ private: true, hidden: ['Kit'] });
    expect(bench.log.readable.at(-1)).toMatch(
      /^== Set the privacy of league juniors, by the secretary ==.*Hidden: Kit/s,
    );
  });
});

describe('the setting', () => {
  beforeAll(() => setPrivacy({ private: false, hidden: [] }));

  test.each([
    [{ privat: true }, /privat/],
    [{ private: 'yes' }, /true or false/],
    [{ hidden: 'Kit' }, /list of names/],
    [{}, /sets nothing/],
    [{ hidden: count(101).map((n) => `P${n}`) }, /can hide 100 players/],
  ])('%j is refused', async (setting, reason) => {
    const reply = await setPrivacy(setting);
    expect([reply.status, (await reply.json()).detail]).toEqual([422, expect.stringMatching(reason)]);
  });

  test('says if a name is nobody, and heeds If-Match', async () => {
    const etag = (await bench.api('GET', '/privacy?league=juniors')).headers.get('etag');
    const set = (hidden) => setPrivacy({ hidden }, bearer(SECRETARY, { 'if-match': etag }));
    expect((await (await set(['Kitt', 'Zoff'])).json()).notes).toEqual([expect.stringContaining('"Kitt"')]);
    expect((await set([])).status).toBe(412);
    await setPrivacy({ hidden: [] });
  });

  test("keeps two phones' changes on the desk", async () => {
    const openForm = async () => (await signIn(bench, SECRETARY)).home.follow('Privacy public');
    const first = await openForm();
    const second = await openForm();
    await first.press('Save', { audience: 'private', hide: 'Kit' });
    const saved = await second.press('Save', { audience: 'public', hide: 'Lev' });
    expect(saved.text).toMatch(/The league is private.*Hide Kit.*Hide Lev/);
    await saved.press('Save', { audience: 'public', 'hidden Kit': undefined });
    expect(await bench.get('/privacy?league=juniors')).toEqual({ private: false, hidden: ['Lev'] });
  });
});
