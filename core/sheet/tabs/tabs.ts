// Chooses which of a workbook's tabs hold games, and reads them as one sheet.
import { COST } from '../../input/budget.ts';
import { asTableRow, type Tab } from '../../input/source.ts';
import { looksLikeGame } from '../../input/symbols.ts';
import { getOrAdd } from '../../text/maps.ts';
import { foldName, readPublicName } from '../../text/names.ts';
import { Fault, Findings, TextFault } from '../../text/problems.ts';
import type { Entry } from '../entry.ts';
import { findRole } from '../header/headings.ts';
import { readHeader } from '../header/read-header.ts';
import { readSetting } from '../lines/settings.ts';
import { Calendar } from '../occasion/dates.ts';
import { readWhen, type When } from '../occasion/occasion.ts';
import { listRowsBelow, type ReadEntries, readSheet, type SheetOptions } from '../read.ts';
import { findCardDelimiter } from '../table/card.ts';
import { Overlap } from './overlap.ts';

const ROWS_SEARCHED = 60;
const COPY = /^copy of | ?\(\d+\)$| copy$/gi;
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
  const [night, another] = laidOut.filter(({ when }) => when);
  // Standings or a schedule often come before the weeks.
  const first = night && (another || laidOut[0]?.layout === 'bad header') ? night : laidOut[0];
  if (!first) return tabs.slice(0, 1);
  // One week's tab may have a column more, or a mistake in its header that must be told.
  return laidOut.filter(({ layout, when }) => layout === first.layout || (when && first.when)).map(({ tab }) => tab);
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
  if (tabs.length === 1) return (options, findings) => readTabs(tabs, options, findings);
  const nights = new Set(tabs.map(readTabName).flatMap(({ when }) => (when ? JSON.stringify(when) : [])));
  if (nights.size === tabs.length) {
    return function* (options, findings) {
      const overlap = new Overlap();
      for (const entry of readTabs(tabs, options, findings)) {
        overlap.add(entry);
        yield entry;
      }
      overlap.check(false, findings);
    };
  }
  // Only a reading of them all shows whether their names are needed as teams.
  const overlap = new Overlap();
  const file = { hasTeamColumn: false };
  for (const entry of readTabs(tabs, { ...options, calendar: new Calendar(), file }, new Findings()))
    overlap.add(entry);
  // A line that heads every tab is a title.
  const [title = null] = overlap.sharesTeam && overlap.teams.size === 1 && !file.hasTeamColumn ? overlap.teams : [];
  const areTeams = overlap.lacksTeams || title !== null;
  overlap.check(areTeams, findings);
  if (title !== null) findings.note({ code: 'title-of-tabs' });
  return (options, findings) => readTabs(tabs, options, findings, areTeams ? title : undefined);
}

/** Games whose team is `replaced`, which is null for no team, take their tab's name as their team. */
function* readTabs(tabs: Tab[], options: SheetOptions, findings: Findings, replaced?: string | null): Generator<Entry> {
  const { file = {} } = options;
  const spellings = new Map<string, string>();
  const spell = (team: string | null): string | null => team && getOrAdd(spellings, foldName(team), () => team);
  for (const tab of tabs) {
    const { when, rest } = readTabName(tab);
    const named = replaced !== undefined && rest ? readPublicName(rest.replace(/^(?=\d+$)/, 'Team ')) : undefined;
    if (named instanceof Fault) findings.error({ number: 1, text: '', sheet: tab.name }, named.at(0));
    for (const entry of readSheet(tab.source, { ...options, when, file }, findings)) {
      entry.team = spell(entry.team);
      if (entry.team === replaced && typeof named === 'string') entry.team = spell(named);
      if (tabs.length > 1) entry.sheet = tab.name;
      yield entry;
    }
  }
}
