// No form of the desk ignores a field: filling one in changes the rules that would be saved, or marks a mistake.
import { expect, test } from 'vitest';
import { signedIn } from '../../../../support/page.ts';
import { SECRETARY, shareTrios } from '../../../../support/trios.ts';

const bench = shareTrios();
const ADJUSTMENT = { team: 'Otters', night: '2027-01-05', points: '-1' };
const ROUND_ROBIN = { start: '2027-01-12', weeks: '4' };

/** For the fields that take neither a number nor any name. */
const SAMPLES = {
  timeZone: 'America/Chicago',
  from: '2027-01-19',
  start: '2027-01-19',
  weeks: '5',
  position: '2',
  skip: '2027-01-26',
  splits: '2027-01-19',
  moveTo: '2027-01-13',
  text: 'blind: 5',
  'handicap.max': '70',
};

const setRules = (more) =>
  bench.setRules({
    players: { Ann: { team: 'Herons', carried: { pins: 900, games: 6 } }, Sue: {} },
    adjustments: [{ ...ADJUSTMENT, points: 2 }],
    ...more,
  });

/** Another value for each of the form's controls. */
function listChanges({ html, fields, hidden }) {
  const names = Object.keys(fields).filter((name) => !(name in hidden));
  return names.map((name) => {
    const control = html.slice(html.lastIndexOf('<', html.indexOf(` name="${name}"`)));
    if (control.startsWith('<select')) {
      const options = [...control.split('</select>')[0].matchAll(/value="([^"]+)"/g)].map(([, value]) => value);
      return [name, options.findLast((value) => value !== fields[name])];
    }
    if (control.startsWith('<input type="checkbox"')) return [name, undefined];
    const added = control.startsWith('<textarea') ? `${fields[name]}\nZed` : '7';
    return [name, SAMPLES[name] ?? added];
  });
}

test.each([
  ['rules', {}],
  ['rules', { blind: '5' }],
  ['teams', {}],
  ['team&subject=Herons', {}],
  ['team&subject=Herons', { 'name Ann': '' }],
  ['team&subject=Herons', { name: '' }],
  ['team', {}],
  ['join', {}],
  ['join', { 'kept player': 'Ann', 'other player': 'Bo' }],
  ['adjustments', {}],
  ['adjustments', ADJUSTMENT],
  ['schedule', {}],
  ['schedule', ROUND_ROBIN],
  ['schedule', { move: '2027-01-12' }],
  ['file', {}],
  ['player', {}],
  ['drop-out', {}],
  ['drop-out', { team: 'Otters' }],
  ['snow', {}],
  ['roll-offs', {}],
])('part=%s with %j heeds every other field', async (part, filled) => {
  // A team that is in the schedule cannot be taken off the list.
  await setRules(filled.name === '' ? { schedule: {} } : {});
  const form = await signedIn(bench, SECRETARY).open(`/view/desk/edit?league=tuesday&part=${part}`);
  const without = await form.press('See the effect', filled);
  const changes = listChanges(form).filter(([name]) => !(name in filled));
  expect([without.status, changes.length > 0]).toEqual([200, true]);
  const ignored = [];
  for (const [name, value] of changes) {
    const { status, hidden, html, text } = await form.press('See the effect', { ...filled, [name]: value });
    const isMarked = status === 422 && html.includes('aria-invalid') && !text.includes('would change nothing');
    // `seen` is a digest of the rules that would be saved.
    const isHeeded = status === 200 && hidden.seen !== without.hidden.seen;
    if (!isMarked && !isHeeded) ignored.push(name);
  }
  expect(ignored).toEqual([]);
});
