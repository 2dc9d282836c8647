// The whole rule book in plain lines, so that two of them can be compared line by line.
import { formatCount, listWords } from '../../text/format.ts';
import { describeAdjustment } from '../match/wording.ts';
import type { DateFormat } from '../rules/night-names.ts';
import {
  describeAmendment,
  describeKeys,
  describeRollOff,
  type ListedPlayer,
  type ListedTeam,
  type Rules,
} from '../rules/rule-book.ts';
import { isBye } from '../rules/scheduled-nights.ts';

/** Each team, player, night and so on has a line of its own, where the printed rules only count them. */
export function listRuleLines(rules: Rules, formatDate: DateFormat): string[] {
  const { amendments, splits, rollOffs, adjustments, teams, players, schedule, ...keys } = rules;
  return [
    ...describeKeys(keys),
    ...amendments.map((amendment) => describeAmendment(amendment, formatDate)),
    ...splits.map((date) => `Points start again on ${formatDate(date)}`),
    ...rollOffs.map((rollOff) => describeRollOff(rollOff, formatDate)),
    ...adjustments.map((adjustment) => describeAdjustment(adjustment, formatDate)),
    ...Object.entries(teams).map(([name, team]) => describeTeam(name, team, formatDate)),
    ...Object.entries(players).map(([name, player]) => describePlayer(name, player)),
    ...Object.entries(schedule).map(([date, fixtures]) => `${formatDate(date)}: ${describeFixtures(fixtures)}`),
  ];
}

function describeTeam(name: string, { division, left, aliases }: ListedTeam, formatDate: DateFormat): string {
  const facts = [
    division && `division ${division}`,
    left && `out from ${formatDate(left)}`,
    aliases?.length && `also written ${listWords(aliases)}`,
  ];
  return [`Team: ${name}`, ...facts.filter(Boolean)].join(', ');
}

function describePlayer(name: string, { team, formerTeams, average, carried, group, aliases }: ListedPlayer): string {
  const facts = [
    team && `plays for ${team}`,
    formerTeams?.length && `has left ${listWords(formerTeams)}`,
    average !== undefined && `entering average ${average}`,
    carried && `brings ${formatCount(carried.pins, 'pin')} from ${formatCount(carried.games, 'game')}`,
    group && `group ${group}`,
    aliases?.length && `also written ${listWords(aliases)}`,
  ];
  return [`Player: ${name}`, ...facts.filter(Boolean)].join(', ');
}

function describeFixtures(fixtures: Rules['schedule'][string]): string {
  if (fixtures === 'position') return 'a position round';
  const pairs = fixtures.map((pair) => pair.map((team) => (isBye(team) ? 'a bye' : team)).join(' against '));
  return pairs.join(', ') || 'no matches';
}
