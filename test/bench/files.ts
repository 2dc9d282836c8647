// Large files as users bring them. Every game is drawn afresh, so nothing is gained by remembering one.
import { dice } from '../support/dice.ts';
import { count } from '../support/samples.ts';

const SYLLABLES = 'ba da ed el ia jo ka li ma ni or pa ro sa ti ul va wi ya zo'.split(' ');
const ACCENTED = 'é ü ñ ø å ç ł š ő ă'.split(' ');

function word(roll, ending = '') {
  const letters = roll.pick(SYLLABLES) + roll.pick(SYLLABLES) + ending;
  return letters[0].toUpperCase() + letters.slice(1);
}

const plainName = (roll) => word(roll, roll.pick(['', 'n', 's', 'na']));
export const accentedName = (roll) => `${word(roll, roll.pick(ACCENTED))} ${word(roll, `${roll.pick(ACCENTED)}r`)}`;

export function glibwonRounds(roll) {
  const all = count(11).map(() => roll.pick('0123456789//XX'));
  return all.slice(0, /\d/.test(all[9]) ? 10 : 11).join(' ');
}

/** One team's lines. The same number of games gives the same rounds, whatever the names. */
export function teamFile(games, { rounds = glibwonRounds, name = plainName } = {}) {
  const [roll, nameRoll] = [dice('rounds'), dice('names')];
  const lines = count(games).map(() => `${name(nameRoll)} ${rounds(roll)}\n`);
  return `Reds\n${lines.join('')}`;
}

/** A team file of one-word names, as a spreadsheet saves it. */
export function asCsv(text) {
  const [team, ...lines] = text.trimEnd().split('\n');
  const header = ['Name', ...count(11, 1).map((round) => `Round ${round}`)];
  const rows = [[team], header, ...lines.map((line) => line.split(' '))];
  return rows.map((cells) => `${cells.join(',')}${','.repeat(header.length - cells.length)}\r\n`).join('');
}
