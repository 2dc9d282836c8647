// A sheet that takes the name or id of another night's must not erase it.
import { describe, expect, test } from 'vitest';
import { dice } from '../../../support/dice.ts';
import { count } from '../../../support/samples.ts';
import { casesOf } from '../../../support/thorough.ts';
import { plainBench } from '../../../support/workbench.ts';

const sheet = (top, ...scores) => `Scores: totals\n${top}\nOdile ${scores.join(' ')}\n`;
const FIRST = sheet('Date: 2027-01-05', 150, 151, 152);
const SECOND = sheet('Date: 2027-01-12', 100, 101, 102);
const ofTeam = (team, rows) => `Scores: totals\nDate: 2027-01-05\nTeam: ${team}\n${rows}\n`;

describe.each([
  ['an upload', async (bench, body) => (await bench.upload('scores.csv', body)).accepted],
  ['a PUT', async (bench, body) => (await bench.api('PUT', '/games/scores', body)).ok],
])('%s', (_, send) => {
  test.each([
    ['another date', FIRST, SECOND, false],
    ['another week', sheet('Week: 1', 150), sheet('Week: 2', 100), false],
    ['a week in place of a date', FIRST, sheet('Week: 2', 100), false],
    [
      'another date under the same week',
      sheet('Date: 2027-01-05\nWeek: 1', 150),
      sheet('Date: 2027-01-12\nWeek: 1', 100),
      false,
    ],
    ['another date, with one equal score', FIRST, sheet('Date: 2027-01-12', 150, 101, 102), false],
    ['corrected scores', FIRST, sheet('Date: 2027-01-05', 100, 101, 102), true],
    ['a corrected date and score', FIRST, sheet('Date: 2027-01-06', 150, 151, 162), true],
    ['a date added to its week', sheet('Week: 1', 150), sheet('Date: 2027-01-05\nWeek: 1', 100), true],
    ['a further night', FIRST, FIRST + SECOND, true],
    ['no date', FIRST, sheet('', 100), false],
    ['no date, in place of a week', sheet('Week: 1', 150), sheet('', 100), false],
    ['no date, and only one of the earlier games', FIRST, sheet('', 150), false],
    ['no date, and mostly the same games', FIRST, sheet('', 150, 151, 162), true],
    ['a date, in place of none', sheet('', 150), SECOND, true],
    ['no date, in place of none', sheet('', 150), 'Scores: totals\nBram 100', true],
    ['another team on the same night', ofTeam('Herons', 'Odile 150'), ofTeam('Otters', 'Bram 100'), false],
    ['another team, in place of a forfeit', ofTeam('Herons', 'Vacant'), ofTeam('Otters', 'Bram 100'), false],
    ['a team that shares only a vacancy', ofTeam('Herons', 'Al 9\nVacant'), ofTeam('Otters', 'Bo 8\nVacant'), false],
    ['a team that shares only a blind', ofTeam('Herons', 'Al 9\nBlind 7'), ofTeam('Otters', 'Bo 8\nBlind 7'), false],
    ['a dated week 1, a year after week 1', sheet('Week: 1', 150), sheet('Date: 2028-01-04\nWeek: 1', 100), false, 365],
    ['the same team with other players', ofTeam('Herons', 'Odile 150'), ofTeam('The herons', 'Bram 100'), true],
    ['a corrected team', ofTeam('Herons', 'Odile 150'), ofTeam('Otters', 'odile 100'), true],
    ['the same week, 179 days later', sheet('Week: 1', 150), sheet('Week: 1', 100), true, 179],
    ['the same week, 181 days later', sheet('Week: 1', 150), sheet('Week: 1', 100), false, 181],
    ['one corrected score, a year later', sheet('Week: 1', 1, 2, 3), sheet('Week: 1', 1, 2, 4), true, 365],
    ['the same date, a year later', FIRST, sheet('Date: 2027-01-05', 100), true, 365],
  ])('of %s', async (_, earlier, later, isAccepted, days = 0) => {
    await using bench = await plainBench();
    expect(await send(bench, earlier)).toBe(true);
    bench.wait(days);
    const before = await bench.hall();
    expect(await send(bench, later)).toBe(isAccepted);
    expect(JSON.stringify(await bench.hall()) === JSON.stringify(before)).toBe(!isAccepted);
  });
});

test('the refusal names both nights and both remedies', async () => {
  await using bench = await plainBench();
  await bench.upload('scores.csv', FIRST);
  expect(await bench.upload('scores.csv', SECOND)).toMatchObject({
    errors: [
      {
        code: 'other-night',
        message: expect.stringMatching(/2027-01-12.*2027-01-05.*new name.*earlier file back.*delete it/),
      },
    ],
    message: expect.stringContaining('still stands'),
  });
});

test('a sheet of which only sums are kept is protected too', async () => {
  await using bench = await plainBench();
  await bench.upload(
    'scores.csv',
    FIRST +
      count(1000)
        .map((n) => `P${n}x${' 99'.repeat(21)}\n`)
        .join(''),
  );
  expect((await bench.upload('scores.csv', SECOND)).errors).toMatchObject([{ code: 'other-night' }]);
});

test.each([
  ['in order', [0, 1]],
  ['the upload first', [1, 0]],
  ['each twice', [1, 0, 1, 0]],
])('deleting and then uploading works, with the events %s', async (_, order) => {
  await using bench = await plainBench();
  await bench.upload('scores.csv', FIRST);
  const events = [await bench.delete('scores.csv'), await bench.put('scores.csv', SECOND)];
  for (const at of order) await bench.deliver(events[at]);
  expect([await bench.scores(), (await bench.report('scores.csv')).total]).toEqual([[102, 101, 100], 303]);
});

test('a late deletion does not let a third night erase what was uploaded after it', async () => {
  await using bench = await plainBench();
  const key = 'scores.csv';
  const first = await bench.put(key, FIRST);
  const deletion = await bench.delete(key);
  const second = await bench.put(key, SECOND);
  for (const event of [first, second]) await bench.deliver(event);
  await bench.upload(key, sheet('Date: 2027-01-19', 90));
  await bench.deliver(deletion);
  expect([await bench.scores(), (await bench.report(key)).accepted]).toEqual([[102, 101, 100], false]);
});

/** Every order of so many changes to a key and their events, in which no event comes before its change. */
function listOrders(changes, made = 0, waiting = []) {
  if (made === changes && waiting.length === 0) return [[]];
  const ofChange = made < changes ? listOrders(changes, made + 1, [...waiting, made]) : [];
  const ofEvents = waiting.flatMap((event) => {
    const others = waiting.filter((each) => each !== event);
    return listOrders(changes, made, others).map((rest) => [{ event }, ...rest]);
  });
  return [...ofChange.map((rest) => [{ change: made }, ...rest]), ...ofEvents];
}

/** A letter is a night's sheet, `-` a deletion and `?` a bad file. Gives the night that counts after each step. */
async function playOrder(bench, key, changes, order) {
  const events = [];
  const history = [];
  for (const { change, event } of order) {
    const night = changes[change];
    const text = night === '?' ? 'Odile X Q' : sheet(`Week: ${night?.charCodeAt(0)}`, night?.charCodeAt(0));
    if (night) events.push(await (night === '-' ? bench.delete(key) : bench.put(key, text)));
    else await bench.deliver(events[event]);
    const total = (await bench.table.read({ door: 'upload', source: key }))?.summary?.total;
    history.push(total && String.fromCharCode(total));
  }
  return history;
}

// The last number is how many of the orders are tried. Four changes have 105.
test.each([
  ['A-BC', 105],
  ['A-B?', 40],
  ['AB-C', 40],
  ['A-B-CD', 60],
])('in any order of the events of %s, a night goes only if its file was deleted', async (changes, orders) => {
  await using bench = await plainBench();
  const roll = dice(changes);
  const all = listOrders(changes.length);
  const lastFiles = changes.split('-').at(-1);
  for (const at of count(casesOf(orders))) {
    const [order] = all.splice(roll.below(all.length), 1);
    const history = await playOrder(bench, `${at}/scores.txt`, changes, order);
    // A file that was overwritten before any event came is never read.
    const firstRead = history.find((night) => night && lastFiles.includes(night));
    const expected = firstRead ?? (lastFiles.endsWith('?') ? undefined : lastFiles.at(-1));
    expect(history.at(-1), JSON.stringify(order)).toBe(expected);
  }
});

test('a night that an earlier event recorded is not freed by the deletion before it', async () => {
  await using bench = await plainBench();
  const [a, deletion, b, c] = count(4).map((event) => ({ event }));
  const order = [{ change: 0 }, { change: 1 }, { change: 2 }, a, { change: 3 }, deletion, c, b];
  expect((await playOrder(bench, 'scores.txt', 'A-BC', order)).slice(3)).toEqual([...'BBBBB']);
});

test('deleting and then uploading works after an old version has been removed', async () => {
  await using bench = await plainBench();
  await bench.upload('scores.csv', FIRST);
  const removal = await bench.put('other.csv', FIRST);
  const object = { ...removal.s3.object, key: 'scores.csv' };
  await bench.deliver({ eventName: 'ObjectRemoved:Delete', s3: { object } });
  await bench.deliver(await bench.delete('scores.csv'), await bench.put('scores.csv', SECOND));
  expect(await bench.scores()).toEqual([102, 101, 100]);
});
