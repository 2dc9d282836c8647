// The lines of a report's text that say which games were bowled on another day than their night.
import { LIMITS } from '../limits.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import { formatCount } from '../text/format.ts';
import { type LongText, TextWriter } from '../text/long-text.ts';
import { getOrAdd } from '../text/maps.ts';

type Group = { first: Entry; games: number };

/** Gives the text with a line at its end for each team, night and day. */
export function addOtherDays(text: LongText, entries: Iterable<Entry>): LongText {
  const groups = new Map<string, Group>();
  let unlisted = 0;
  for (const entry of entries) {
    const { bowled, date, week, team } = entry;
    if (!bowled || bowled === date || !isGame(entry)) continue;
    const key = `${bowled} ${date ?? week} ${team}`;
    if (groups.size === LIMITS.listed && !groups.has(key)) unlisted++;
    else getOrAdd(groups, key, () => ({ first: entry, games: 0 })).games++;
  }
  if (groups.size === 0) return text;
  const writer = new TextWriter();
  writer.write(`\n${[...groups.values()].map(formatGroup).join('')}`);
  if (unlisted > 0) writer.write(`... and ${formatCount(unlisted, 'more game')} bowled on other days.\n`);
  return [...text, ...writer.finish()];
}

function formatGroup({ first: { bowled, date, week, team }, games }: Group): string {
  const whose = team === null ? '' : ` of ${team}`;
  return `Bowled on ${bowled}: ${formatCount(games, 'game')}${whose}, for ${date ?? `week ${week}`}.\n`;
}
