// Leagues that between them show every view.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { count, game, ROUNDS } from './samples.ts';
import { season } from './season.ts';
import { workbench } from './workbench.ts';

export const HOSTILE = '<img src=x onerror=alert(1)>"\'&';
export const SAMPLE = 'league=sample&game=tenpin';
const ARABIC = 'فريق النجوم';
const ROOM = '#######\n#     #\n#@$ . #\n#     #\n#######\n';
const WIDE = `Game: tenpin\nScores: totals\nDate: 2026-09-01\n${[
  'Northside Hardware & Supply',
  'The Unstoppable Rollers',
]
  .map((team, n) => `${team}\n${[...'abcde'].map((at) => `Christopher Vandenberg-${at}${n} 210 220 230`).join('\n')}`)
  .join('\n\n')}`;

/** Each view's address, and any text to score there. */
export const VIEWS = {
  league: [`/view/league?${SAMPLE}`],
  filtered: [`/view/league?${SAMPLE}&from=2027-01-12&base=200`],
  backwards: [`/view/league?${SAMPLE}&from=2027-02-01&to=2027-01-01`],
  averages: [`/view/league?${SAMPLE}#averages`],
  unplayed: ['/view/league?league=new'],
  wideTable: ['/view/league?league=wide'],
  wideNight: ['/view/night?league=wide'],
  long: ['/view/league?league=long'],
  night: [`/view/night?${SAMPLE}&night=2027-01-12`],
  player: [`/view/player?${SAMPLE}&player=odile`],
  schedule: [`/view/schedule?${SAMPLE}`],
  team: [`/view/team?${SAMPLE}&team=herons`],
  awards: [`/view/awards?${SAMPLE}`],
  standingSheet: [`/view/standing-sheet?${SAMPLE}`],
  scoreSheets: [`/view/score-sheets?${SAMPLE}`],
  chart: ['/view/player?league=long&player=zoë'],
  totals: ['/view/sheet?key=sample/tenpin/week2.csv&player=Mike'],
  frames: ['/view/sheet?id=typed'],
  card: ['/view/sheet?key=sample/yahtzee.txt'],
  boxes: ['/view/sheet?key=sample/boxes.txt'],
  level: ['/view/level?league=sample'],
  leagues: ['/view/leagues?game=tenpin'],
  names: ['/view/league?league=odd'],
  unknown: ['/sample'],
  empty: ['/?league=nowhere'],
  scored: [`/view/enter?${SAMPLE}`, readFileSync('examples/tenpin.txt', 'utf8')],
  mistake: ['/view/enter', `A player with a very long name indeed ${ROUNDS.replace(/7$/, 'Q')}`],
};

/** Files that the entry form does not take, with the status and the words of its refusal. */
export const REFUSED = [
  [{}, 422, /^Type a game, or choose a file/],
  [{ 'league.yaml': 'title: Trios' }, 422, /holds the league's rules, not games.*The whole rules file/],
  [Object.fromEntries(count(21).map((n) => [`${n}.txt`, game('Al', n)])), 400, /at most 20 files/],
  [{ 'a.txt': ' '.repeat(65_536), 'b.txt': ' '.repeat(65_537) }, 413, /takes 128 KiB at a time/],
  [{ 'a.txt': ' '.repeat(200_000) }, 413, /takes 128 KiB at a time/],
];

export async function sampleSeason(options) {
  const bench = await workbench(options);
  for (const name of readdirSync('examples/league', { recursive: true })
    .filter((each) => each.includes('.'))
    .sort())
    await bench.upload(`sample/tenpin/${name}`, readFileSync(join('examples/league', name)));
  return bench;
}

/** `weeks` is the length of the long season. */
export async function variedSite({ weeks }) {
  const bench = await sampleSeason();
  for (const [key, text] of season('long', { 'Gutter Gang': ['Ann', 'Zoë'], 'Pin Pals': ['Flo', 'Gus'] }, weeks))
    await bench.upload(key, text);
  for (const name of ['boxes', 'yahtzee'])
    await bench.upload(`sample/${name}.txt`, readFileSync(`examples/${name}.txt`));
  await bench.upload('new/league.yaml', 'title: Autumn Pairs\nplays: tenpin\nteams: {Larks: {}, Owls: {}}');
  await bench.upload('wide/league.yaml', 'title: Thursday Night Mixed Fives of the North\npoints: {playerGame: 1}');
  await bench.upload('wide/1.txt', WIDE);
  await bench.upload('sample/Al.sok', `Storeroom\n${ROOM}udRR`);
  await bench.upload('sample/Bo.sok', `${ROOM}RR`);
  await bench.upload('other/Cy.sok', 'Corridor\n#####\n#@$.#\n#####\nR');
  await bench.upload(
    'odd/a.txt',
    `${HOSTILE}\n${game(HOSTILE.replaceAll(' ', '\u00a0'), 50)}\n${game('W'.repeat(100), 40)}\n`,
  );
  await bench.upload(
    'odd/b.txt',
    `Date: 2027-01-05\n${ARABIC}\n${game('de la Cruz', 60)}\n${game('Ilık', 9)}\n${game('Ilik', 8)}\nAway absent`,
  );
  await bench.upload(
    'huge/a.txt',
    count(2001)
      .map((n) => game(`P${n}`, n === 1500 ? 90 : 1))
      .join('\n'),
  );
  await bench.api('PUT', `/games/typed?${SAMPLE}`, 'Date: 2027-01-19\nGil Stone X S7/ 9F X -8 8/ -6 X X X81');
  return bench;
}
