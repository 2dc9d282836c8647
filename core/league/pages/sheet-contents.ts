// What is on a sheet that a warning offers to withdraw.
import { type Entry, isGame } from '../../sheet/entry.ts';
import { groupBy } from '../../text/maps.ts';
import type { LeagueEntry, LeagueSubmission } from '../nights/submission.ts';
import type { Roster } from '../roster/roster.ts';
import { nameNight } from '../rules/night-names.ts';

/** One team's night on a sheet. */
export type SheetPart = { team: string | null; night: string; games: number };
export type ListedScore = Pick<Entry, 'kind' | 'score' | 'number'>;

export interface SheetContents {
  /** The part that the warning is about. */
  disputed: SheetPart;
  players: { name: string; scores: ListedScore[] }[];
  /** The rest of the sheet, which would be withdrawn with it. */
  others: SheetPart[];
}

/** An undated copy may be of another night than the one that its warning names. Its first part is then the disputed one. */
export function describeContents(
  { entries, date }: LeagueSubmission,
  about: { night: string; team?: string },
  roster: Roster,
): SheetContents | undefined {
  const parts = [...groupBy(entries, (entry) => nameNight(entry, date))].flatMap(([night, ofNight]) => {
    const byTeam = groupBy(ofNight, ({ team }) => team && roster.findTeam(team).name);
    return Array.from(byTeam, ([team, lines]) => ({
      part: { team, night, games: lines.filter(isGame).length },
      lines,
    }));
  });
  const isDisputed = ({ team, night }: SheetPart): boolean => night === about.night && team === (about.team ?? team);
  const chosen = parts.find(({ part }) => isDisputed(part)) ?? parts[0];
  if (!chosen) return undefined;
  const others = parts.filter((each) => each !== chosen).map(({ part }) => part);
  return { disputed: chosen.part, players: listPlayers(chosen.lines), others };
}

function listPlayers(lines: LeagueEntry[]): SheetContents['players'] {
  return Array.from(
    groupBy(lines, ({ name }) => name),
    ([name, scores]) => ({ name, scores }),
  );
}
