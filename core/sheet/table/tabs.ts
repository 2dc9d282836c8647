// Chooses which of a workbook's tabs hold games, and reads them as one sheet.
import { COST } from '../../input/budget.ts';
import { splitAtAnyDelimiter } from '../../input/cells.ts';
import type { Tab } from '../../input/source.ts';
import { looksLikeGame } from '../../input/symbols.ts';
import { quote } from '../../text/format.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName, readPublicName } from '../../text/names.ts';
import { Fault, Findings, TextFault } from '../../text/problems.ts';
import { Calendar, isDayWithoutYear } from '../dates.ts';
import type { Entry } from '../entry.ts';
import { readWhen, type When } from '../occasion.ts';
import { listRowsBelow, type ReadEntries, readSheet, type SheetOptions } from '../read.ts';
import { readSetting } from '../settings.ts';
import { findCardDelimiter } from './card.ts';
import { readHeader } from './header.ts';
import { findRole } from './headings.ts';

const ROWS_SEARCHED = 60;
const COPY = /^copy of | ?\(\d+\)$| copy$/gi;
/** Names that may be a night's as well as a team's. */
const UNCLEAR_NAME = /^(sheet|tab|night|day|round|session)? ?\d+$/i;
const NIGHT_IN_NAME = /(?<![a-z])(?:week|wk)\.?[ _-]?\d{1,3}\b|\d{4}-\d\d-\d\d/i;

/** What a tab's name says: its night or game, and the `rest`, which may be its team. */
function readTabName({ name }: Tab): { when: When | undefined; rest: string } {
  const own = name.replace(COPY, '');
  const whole = readWhen(own);
  const [night = ''] = (!whole && NIGHT_IN_NAME.exec(own)) || [];
  const rest = whole ? '' : own.replace(night, '').replace(/^[\s,_–-]+|[\s,_–-]+$/g, '');
  return { when: whole ?? readWhen(night), rest };
}

/** The first tab that holds games, and those that are laid out as it is. If none seems to, the first tab. */
export function chooseTabs(tabs: Tab[], options: SheetOptions): Tab[] {
  if (tabs.length === 1) return tabs;
  const all = tabs.map((tab) => ({ tab, layout: describeLayout(tab, options), when: readTabName(tab).when }));
  const laidOut = all.filter(({ layout }) => layout);
  const night = laidOut.find(({ when }) => when);
  const first = night && laidOut[0]?.layout === 'bad header' ? night : laidOut[0];
  if (!first) return tabs.slice(0, 1);
  // One week's tab may have a column more, or a mistake in its header that must be told.
  return laidOut.filter(({ layout, when }) => layout === first.layout || (when && first.when)).map(({ tab }) => tab);
}

/** A text that is the same for tabs with the same known headings. Nothing for a tab that holds no games. */
function describeLayout({ source }: Tab, { game, hints, budget }: SheetOptions): string | undefined {
  if (findCardDelimiter(source, game)) return 'card';
  let [count, hasPlayer, expectsTotals] = [0, hints.player !== undefined, false];
  for (const written of source.rows(() => undefined, new Findings())) {
    if (++count > ROWS_SEARCHED) break;
    budget?.spend(COST.otherRow + COST.entry * written.values.length, written.line);
    const row = written.delimiter ? written : { ...written, ...splitAtAnyDelimiter(written.line.text) };
    const below = (delimiter: string): string[][] => listRowsBelow(source, row, delimiter, budget);
    const header = readHeader(row, { game, hasPlayer, expectsTotals, listRowsBelow: below });
    // A season's statistics are no sheet of games that has gone wrong.
    if (header instanceof TextFault)
      return row.values.some((cell) => findRole(cell) === 'games') ? undefined : 'bad header';
    if (header) {
      const fields = Object.entries(header.fields).flatMap(([field, heading]) => (heading ? field : []));
      const scores = header.scores.map(({ round, night }) => (night ? 'nights' : round > 0 ? header.holds : 'score'));
      return [...new Set([...fields.sort(), ...scores])].join();
    }
    const setting = readSetting(written);
    hasPlayer ||= Boolean(setting && 'player' in setting);
    expectsTotals ||= Boolean(setting && 'scores' in setting && setting.scores === 'totals');
    if (!expectsTotals && looksLikeGame(row.line.text, game.ownSymbols)) return 'lines';
  }
  return expectsTotals ? 'totals' : undefined;
}

/** Gives a function that reads the tabs in turn, as often as it is called. */
export function joinTabs(tabs: Tab[], options: SheetOptions, findings: Findings): ReadEntries {
  const areTeams = areTabsTeams(tabs, options, findings);
  function* readTabs(options: SheetOptions, findings: Findings): Generator<Entry> {
    const [spellings, file] = [new Map<string, string>(), {}];
    for (const tab of tabs) {
      const [{ name, source }, { when, rest }] = [tab, readTabName(tab)];
      const tabTeam = areTeams && rest ? readPublicName(rest.replace(/^(?=\d+$)/, 'Team ')) : null;
      if (tabTeam instanceof Fault) findings.error({ number: 1, text: '', sheet: name }, tabTeam.at(0));
      for (const entry of readSheet(source, { ...options, when, file }, findings)) {
        const team = entry.team ?? (tabTeam instanceof Fault ? null : tabTeam);
        entry.team = team && getOrAdd(spellings, foldName(team), () => team);
        if (tabs.length > 1) entry.sheet = name;
        yield entry;
      }
    }
  }
  return readTabs;
}

/** Whether only their names tell the tabs apart. It is an error if not even they do, since games would count twice. */
function areTabsTeams(tabs: Tab[], options: SheetOptions, findings: Findings): boolean {
  const names = tabs.map(readTabName);
  const nights = new Set(names.flatMap(({ when }) => (when ? JSON.stringify(when) : [])));
  if (tabs.length === 1 || nights.size === tabs.length) return false;
  const firstTabs = new Map<string, string>();
  const isOnEarlierTab = (key: string, tab: string): boolean => getOrAdd(firstTabs, key, () => tab) !== tab;
  let areTeams = false;
  for (const [at, { name: tab, source }] of tabs.entries()) {
    const { when, rest = '' } = names[at] ?? {};
    const mayBeTeam =
      rest !== '' && !UNCLEAR_NAME.test(rest) && !isDayWithoutYear(rest) && !isDayWithoutYear(`${rest} 1`);
    let above = 0;
    for (const entry of readSheet(source, { ...options, calendar: new Calendar(), when }, new Findings())) {
      const { dateCell, week, team, name, number, line, kind } = entry;
      const night = `${dateCell ? Object.values(dateCell) : week}\n`;
      if (line === above) continue;
      above = line;
      if (team === null && isOnEarlierTab(night, tab)) areTeams = true;
      const place = `${night}${foldName(`${team ?? (mayBeTeam ? rest : '')}\n${name}`)}\n${number}`;
      if (kind === 'vacant' || !isOnEarlierTab(place, tab)) continue;
      const remedy = 'Call each tab by its night, as in Week 2 or 2027-01-12, or hide one that repeats another.';
      const message = `${quote(name)} has this game on the tab ${quote(firstTabs.get(place) ?? '')} too. ${remedy}`;
      findings.errorOnce('tabs', { number: line, text: '', sheet: tab }, new TextFault(0, 'ambiguous', message));
    }
  }
  return areTeams;
}
