// Chooses which of a workbook's tabs hold games, and reads them as one sheet.
import { COST } from '../../input/budget.ts';
import { asTableRow, type Tab } from '../../input/source.ts';
import { looksLikeGame } from '../../input/symbols.ts';
import { Fault, TextFault } from '../../text/fault.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName, readPublicName } from '../../text/names.ts';
import { Findings } from '../../text/problems.ts';
import type { Entry } from '../entry.ts';
import type { Header } from '../header/header.ts';
import { findRole } from '../header/headings.ts';
import { readHeader } from '../header/read-header.ts';
import { readSetting } from '../lines/settings.ts';
import type { FileState } from '../lines/sheet-state.ts';
import { listRowsBelow } from '../look-ahead.ts';
import { Calendar } from '../occasion/dates.ts';
import { readWhen, type When } from '../occasion/occasion.ts';
import { type ReadEntries, readSheet, type SheetOptions } from '../read.ts';
import { findCardDelimiter } from '../table/card.ts';
import { Overlap } from './overlap.ts';

const ROWS_SEARCHED = 60;
const COPY = /^copy of | ?\(\d+\)$| copy$/gi;
const NIGHT_IN_NAME = /(?<![a-z])(?:week|wk)\.?[ _-]?\d{1,3}\b|\d{4}-\d\d-\d\d/i;

/** What a tab's name says: its night or game, and the `rest`, which may be its team. */
function readTabName({ name }: Tab): { when: When | undefined; rest: string } {
  const own = name.replace(COPY, '');
  const when = readWhen(own);
  if (when) return { when, rest: '' };
  const night = NIGHT_IN_NAME.exec(own)?.[0] ?? '';
  return { when: readWhen(night), rest: own.replace(night, '').replace(/^[\s,_–-]+|[\s,_–-]+$/g, '') };
}

/** The first tab that holds games, and those that are laid out as it is. If none seems to, the first tab. */
export function chooseTabs(tabs: Tab[], options: SheetOptions): Tab[] {
  if (tabs.length === 1) return tabs;
  const all = tabs.map((tab) => ({ tab, layout: describeLayout(tab, options), when: readTabName(tab).when }));
  const withGames = all.filter(({ layout }) => layout);
  const nights = withGames.filter(({ when }) => when);
  // Standings or a schedule often come before the weeks, so a night's tab is the model if there is reason to doubt the first.
  const prefersNight = nights.length > 1 || (nights.length === 1 && withGames[0]?.layout === 'bad header');
  const [model] = prefersNight ? nights : withGames;
  if (!model) return tabs.slice(0, 1);
  // Every night's tab is kept: one may have a column more, or a mistake in its header that must be reported.
  return withGames.filter(({ layout, when }) => layout === model.layout || (when && model.when)).map(({ tab }) => tab);
}

/** A text that is the same for tabs with the same known headings. Nothing for a tab that holds no games. */
function describeLayout({ source }: Tab, { game, hints, assumed, budget }: SheetOptions): string | undefined {
  if (findCardDelimiter(source, game)) return 'card';
  let count = 0;
  let hasPlayer = hints.player !== undefined;
  let expectsTotals = assumed.scores === 'totals';
  for (const written of source.rows(() => undefined, new Findings())) {
    if (++count > ROWS_SEARCHED) break;
    budget?.spend(COST.otherRow + COST.entry * written.values.length, written.line);
    const row = asTableRow(written);
    const below = (delimiter: string): string[][] => listRowsBelow(source, row, delimiter, budget);
    const header = readHeader(row, { game, hasPlayer, expectsTotals, listRowsBelow: below });
    // A season's statistics are no sheet of games that has gone wrong.
    if (header instanceof TextFault)
      return row.values.some((cell) => findRole(cell) === 'games') ? undefined : 'bad header';
    if (header) return describeHeader(header);
    const setting = readSetting(written);
    hasPlayer ||= setting?.player !== undefined;
    expectsTotals ||= setting?.scores === 'totals';
    if (!expectsTotals && looksLikeGame(row.line.text, game.ownSymbols)) return 'lines';
  }
  return expectsTotals ? 'totals' : undefined;
}

function describeHeader({ holds, fields, scores }: Header): string {
  // Only the tab of a make-up may need a Bowled column.
  const fieldNames = Object.entries(fields).flatMap(([field, heading]) => (heading && field !== 'bowled' ? field : []));
  const scoreKinds = scores.map(({ round, night }) => {
    if (night) return 'nights';
    return round > 0 ? holds : 'score';
  });
  return [...new Set([...fieldNames.sort(), ...scoreKinds])].join();
}

/** Gives a function that reads the tabs in turn, as often as it is called. */
export function joinTabs(tabs: Tab[], options: SheetOptions, findings: Findings): ReadEntries {
  if (tabs.length === 1) return (options, findings) => readTabs(tabs, options, findings);
  const nights = new Set(tabs.map(readTabName).flatMap(({ when }) => (when ? JSON.stringify(when) : [])));
  if (nights.size === tabs.length) return (options, findings) => readNightTabs(tabs, options, findings);
  const replacedTeam = findTeamToReplace(tabs, options, findings);
  return (options, findings) => readTabs(tabs, options, findings, replacedTeam);
}

/** Tabs that each name a different night are not teams, so one reading can both give and check their games. */
function* readNightTabs(tabs: Tab[], options: SheetOptions, findings: Findings): Generator<Entry> {
  const overlap = new Overlap();
  for (const entry of readTabs(tabs, options, findings)) {
    overlap.add(entry);
    yield entry;
  }
  overlap.check(false, findings);
}

/**
 * Reads all the tabs to see whether their names are needed as teams. If so, gives the team that those names replace:
 * a title that heads every tab, or null for games with no team.
 */
function findTeamToReplace(tabs: Tab[], options: SheetOptions, findings: Findings): string | null | undefined {
  const overlap = new Overlap();
  const file: FileState = {};
  for (const entry of readTabs(tabs, { ...options, calendar: new Calendar(), file }, new Findings()))
    overlap.add(entry);
  const hasTitle = overlap.sharesTeam && overlap.teams.size === 1 && !file.hasTeamColumn;
  overlap.check(hasTitle || overlap.lacksTeams, findings);
  if (!hasTitle) return overlap.lacksTeams ? null : undefined;
  findings.note({ code: 'title-of-tabs' });
  const [title] = overlap.teams;
  return title;
}

/** Games of `replacedTeam` take their tab's name as their team. A tab called `4` is then `Team 4`. */
function* readTabs(
  tabs: Tab[],
  options: SheetOptions,
  findings: Findings,
  replacedTeam?: string | null,
): Generator<Entry> {
  const { file = {} } = options;
  const spellings = new Map<string, string>();
  const spellAsFirst = (team: string): string => getOrAdd(spellings, foldName(team), () => team);
  for (const tab of tabs) {
    const { when, rest } = readTabName(tab);
    const isTeam = replacedTeam !== undefined && rest !== '';
    const tabTeam = isTeam ? readPublicName(/^\d+$/.test(rest) ? `Team ${rest}` : rest) : undefined;
    if (tabTeam instanceof Fault) findings.error({ number: 1, text: '', sheet: tab.name }, tabTeam.at(0));
    for (const entry of readSheet(tab.source, { ...options, when, file }, findings)) {
      if (entry.team) entry.team = spellAsFirst(entry.team);
      if (entry.team === replacedTeam && typeof tabTeam === 'string') entry.team = spellAsFirst(tabTeam);
      if (tabs.length > 1) entry.sheet = tab.name;
      yield entry;
    }
  }
}
