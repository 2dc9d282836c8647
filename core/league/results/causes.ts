// Why a finished match would come out differently under other rules.
import type { ChangedResult } from '../../schemas.ts';
import { listWords } from '../../text/format.ts';
import type { Match, Side } from '../match/matches.ts';
import { describeRuleChange, listRuleChanges } from '../rules/amending.ts';
import { dateNight } from '../rules/scheduled-nights.ts';
import type { Season } from '../season.ts';

const MOST_CAUSES = 4;

/** Such as `the handicap's base goes from 200 to 220`. */
export function findCause(before: Season, after: Season, { night, teams }: ChangedResult): string {
  const isOwn = ({ lineup }: Side): boolean => teams.includes(nameNow(lineup.team));
  const nameNow = (team: Side['against']): string => after.roster.findTeam(team?.name ?? '').name;
  const earlier = before.nights.find(({ name }) => name === night || dateNight(name, after.rules) === night);
  const later = after.nights.find(({ name }) => name === night);
  const was = earlier?.matches.find(({ sides }) => sides.some(isOwn));
  const is = later?.matches.find(({ sides }) => sides.some(isOwn));
  if (!earlier || !later || !was || !is) return 'its sheets would count for another night';
  if (was.isRollOff !== is.isRollOff) return is.isRollOff ? 'it would be a roll-off' : 'it would not be a roll-off';

  const changes = listRuleChanges(earlier.rules, later.rules).map(describeRuleChange);
  const met = new Set(is.sides.flatMap(({ lineup, against }) => [lineup.team, against].flatMap((team) => team ?? [])));
  const isSamePair = met.size === teams.length && [...met].every(({ name }) => teams.includes(name));
  if (!isSamePair || is.state === 'unpaired') return 'the teams would be paired differently';
  const causes = [...changes, ...listAverageChanges(was, is)];
  if (causes.length === 0) return 'the names on its sheets would mean other players or teams';
  return listWords(causes.length > MOST_CAUSES ? [...causes.slice(0, MOST_CAUSES), 'more'] : causes);
}

/** A row is known by its first line on its sheet, since its player's name may change. */
function listAverageChanges(was: Match, is: Match): string[] {
  const listRows = ({ sides }: Match) =>
    sides.flatMap(({ lineup }) =>
      lineup.rows.map((row) => {
        const entry = row.games.find(Boolean)?.appearance.entry;
        return { ...row, key: `${entry?.team}\n${entry?.name}` };
      }),
    );
  const earlier = new Map(listRows(was).map(({ key, average }) => [key, average]));
  return listRows(is)
    .filter(({ key, average }) => earlier.has(key) && earlier.get(key) !== average)
    .map(({ key, player, average }) => {
      return `the average of ${player.name} goes from ${earlier.get(key) ?? 'none'} to ${average ?? 'none'}`;
    });
}
