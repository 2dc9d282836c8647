// The league's tables: the whole season's, each part's and each division's. All are sums over the nights' points.

import type { Standings } from '../../schemas.ts';
import { compareTexts } from '../../text/format.ts';
import { groupBy } from '../../text/maps.ts';
import { isDecided } from '../match/matches.ts';
import { listLanePairs } from '../match/opponents.ts';
import type { PlayedNight } from '../match/played-night.ts';
import { judgeRollOff } from '../match/roll-offs.ts';
import { LeagueTable, makeEmptyRow, rankRows, type TableRow } from '../match/table.ts';
import { describeAdjustment } from '../match/wording.ts';
import type { Team } from '../roster/roster.ts';
import { type DateFormat, keepIso } from '../rules/night-names.ts';
import { countedNights, isBetween, listParts, overlap, type Period } from '../rules/period.ts';
import type { Adjustment } from '../rules/rule-book.ts';
import { dateNight, hasSchedule } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';

type Tables = Pick<Standings, 'table' | 'parts' | 'divisions' | 'rollOffs' | 'adjustments'>;

/** A team that has not finished a match has no rank. */
export type ShownRow = Omit<TableRow, 'rank'> & { rank: number | null };
export type ShownTable = { title: string; kind: 'part' | 'season' | 'division'; rows: ShownRow[] };

type TitledTable = { title: string; table: TableRow[] };

/** Each team's rank after one night, by the team's name. */
export type NightRanks = { night: string; ranks: Map<string, number> };

const ORDINALS = ['First', 'Second', 'Third', 'Fourth'];
const FRACTIONS: Record<number, string> = { 2: 'half', 3: 'third', 4: 'quarter' };

export function makeTables(season: Season, period: Period): Tables {
  const { rules, teams, ahead } = season;
  const whole = new LeagueTable(countedNights(season, period));
  const rows = whole.listRows(teams);
  // In a split season, a roll-off breaks a tie only in its own part.
  const tieBreakers = rules.splits.length > 0 ? [] : whole.rollOffs;
  const tables: Tables = { table: rankRows(rows, rules, tieBreakers) };

  if (rules.splits.length > 0) {
    tables.parts = listParts(rules).map((part) => {
      const nights = countedNights(season, overlap(part, period));
      const table = new LeagueTable(nights.every((night) => ahead.has(night)) ? [] : nights);
      return {
        from: part.from ?? null,
        to: part.to ?? null,
        table: rankRows(table.listRows(teams), rules, table.rollOffs),
      };
    });
  }
  const byDivision = [...groupBy(rows, ({ division }) => division)];
  const divisions = byDivision.flatMap(([name, own]) =>
    name ? { name, table: rankRows(own, rules, tieBreakers) } : [],
  );
  if (divisions.length > 0) tables.divisions = divisions.sort((a, b) => compareTexts(a.name, b.name));
  const rollOffs = listRollOffs(season, period);
  if (rollOffs.length > 0) tables.rollOffs = rollOffs;
  const adjustments = listAdjustments(countedNights(season, period));
  if (adjustments.length > 0) tables.adjustments = adjustments;
  return tables;
}

/** Those of the rules. One that is still to be bowled has no winner. */
function listRollOffs({ rules, roster, nights }: Season, period: Period): NonNullable<Standings['rollOffs']> {
  return rules.rollOffs.flatMap((rollOff) => {
    const night = dateNight(rollOff.night, rules);
    const played = nights.find(({ name }) => name === night);
    if (!isBetween(played?.date ?? night, period)) return [];
    const teams = rollOff.teams.map((name) => roster.findTeam(name).name);
    const winners = played?.matches.flatMap((match) => judgeRollOff(match)?.winner.name ?? []);
    return { night, teams, winner: winners?.find((name) => teams.includes(name)) ?? null };
  });
}

function describeRollOff(
  { night, teams, winner }: NonNullable<Standings['rollOffs']>[number],
  formatDate: DateFormat,
): string {
  const loser = teams.find((team) => team !== winner);
  return `In the roll-off of ${formatDate(night)}, ${winner ? `${winner} beat ${loser}` : `${teams.join(' and ')} have no winner yet`}.`;
}

/** The sentences that stand under a table: its roll-offs, and its adjustments. */
export function listFootnotes(
  { rollOffs = [], adjustments = [] }: Pick<Standings, 'rollOffs' | 'adjustments'>,
  formatDate: DateFormat = keepIso,
): string[] {
  return [
    ...rollOffs.map((each) => describeRollOff(each, formatDate)),
    ...adjustments.map((each) => describeAdjustment(each, formatDate)),
  ];
}

/** Those that count on these nights, in the order of the rules. Each night and team is named as the season names it. */
export function listAdjustments(nights: readonly PlayedNight[]): Adjustment[] {
  const found: { place: number; adjustment: Adjustment }[] = [];
  for (const { name: night, points, rules } of nights.filter(({ rules }) => rules.adjustments.length > 0)) {
    for (const { team, adjustment } of points) {
      if (!adjustment) continue;
      found.push({
        place: rules.adjustments.indexOf(adjustment),
        adjustment: { ...adjustment, night, team: team.name },
      });
    }
  }
  return found.sort((a, b) => a.place - b.place).map(({ adjustment }) => adjustment);
}

/** The ranks after each of the `latest` nights that had a result, in the table of that night's part. */
export function followRanks(season: Season, period: Period, latest: number): NightRanks[] {
  const withResults = countedNights(season, period).filter(
    (night) => night.matches.some(isDecided) && !season.ahead.has(night),
  );
  const shown = new Set(withResults.slice(-latest));
  const followed: NightRanks[] = [];
  for (const part of listParts(season.rules)) {
    const table = new LeagueTable();
    for (const night of countedNights(season, overlap(part, period))) {
      table.add(night);
      if (!shown.has(night)) continue;
      const rows = rankRows(table.listRows(season.teams), season.rules, table.rollOffs);
      followed.push({ night: night.name, ranks: new Map(rows.map(({ team, rank }) => [team, rank])) });
    }
  }
  return followed;
}

/** Those that have a sheet or are in the rules, by name. */
export function listTeams(season: Season): Team[] {
  return [...season.teams].sort((a, b) => compareTexts(a.name, b.name));
}

export function listTitledParts({ parts = [] }: Pick<Standings, 'parts'>): TitledTable[] {
  const fraction = FRACTIONS[parts.length];
  return parts.map(({ table }, at) => ({ title: fraction ? `${ORDINALS[at]} ${fraction}` : `Part ${at + 1}`, table }));
}

/** Nothing until a second part has a match, since until then the first is the whole season. */
export function listBegunParts(standings: Pick<Standings, 'parts'>): TitledTable[] {
  const begun = listTitledParts(standings).filter(({ table }) => table.some(({ matches }) => matches > 0));
  return begun.length > 1 ? begun : [];
}

/**
 * The tables as a page shows them. The one that is being played for comes first, and each has all of its teams. A league
 * that has scores but no sign of a match has none, and is ranked by pins.
 */
export function listShownTables(season: Season, standings: Omit<Standings, 'warnings'>): ShownTable[] {
  const isRankedByPins = standings.table.length === 0 && standings.teams.length > 0 && !playsMatches(season);
  if (isRankedByPins || season.teams.size === 0) return [];
  const teams = listTeams(season);

  const [currentPart, ...earlierParts] = listBegunParts(standings)
    .reverse()
    .map(({ title, table }): ShownTable => ({ title, kind: 'part', rows: addUnranked(table, teams) }));
  const title = currentPart ? 'Whole season' : 'League table';
  const whole: ShownTable = { title, kind: 'season', rows: addUnranked(standings.table, teams) };
  const divisionNames = new Set(teams.flatMap(({ listed }) => listed?.division ?? []));
  const divisions = [...divisionNames].sort().map((name): ShownTable => {
    const table = standings.divisions?.find((each) => each.name === name)?.table ?? [];
    const own = teams.filter(({ listed }) => listed?.division === name);
    return { title: `Division ${name}`, kind: 'division', rows: addUnranked(table, own) };
  });
  return currentPart ? [currentPart, whole, ...earlierParts, ...divisions] : [whole, ...divisions];
}

function addUnranked(table: TableRow[], teams: Team[]): ShownRow[] {
  const ranked = new Set(table.map(({ team }) => team));
  const others = teams.filter(({ name }) => !ranked.has(name));
  return [...table, ...others.map((team) => ({ rank: null, ...makeEmptyRow(team) }))];
}

function playsMatches({ rules, nights }: Season): boolean {
  const matches = nights.flatMap((night) => night.matches);
  // A team on a lane has an opponent, whose sheet may be yet to come.
  const isMatch = matches.some(
    ({ state, sides }) => state !== 'unpaired' || sides.some(({ lineup }) => listLanePairs(lineup)),
  );
  return hasSchedule(rules) || isMatch;
}
