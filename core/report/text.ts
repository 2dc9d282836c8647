import { requireGame } from '../games/list.ts';
import type { Report } from '../schemas.ts';
import { type Entry, isGame } from '../sheet/entry.ts';
import { LineBuffer } from '../text/format.ts';
import { formatColumns } from '../text/table.ts';
import type { ScoredFile } from './report.ts';

interface Block {
  total: number;
  count: number;
  lines: LineBuffer;
}

export function formatEntry({ name, score, detail }: Entry): string {
  return score === null ? `${name}: ${detail}` : `${name}: ${score} (${detail})`;
}

/** Prints a team file's entries, with a block for each team, and adds them up. It keeps no entry. */
export function printTeams(entries: Iterable<Entry>): Pick<ScoredFile, 'text' | 'team' | 'total' | 'date' | 'counts'> {
  const blocks = new Map<string | null, Block>();
  let [total, games, given, absences] = [0, 0, 0, 0];
  /** Null once two differ. */
  let date: string | null | undefined;
  for (const entry of entries) {
    let block = blocks.get(entry.team);
    if (!block) {
      block = { total: 0, count: 0, lines: new LineBuffer() };
      blocks.set(entry.team, block);
    }
    block.lines.add(formatEntry(entry));
    block.count++;
    block.total += entry.score ?? 0;
    total += entry.score ?? 0;
    if (isGame(entry)) games++;
    else absences++;
    if (entry.kind === 'given') given++;
    date = games + absences === 1 || date === entry.date ? entry.date : null;
  }

  const text = [...blocks].flatMap(([team, { total, count, lines }], at) => {
    if (team !== null) lines.add(`\n${team} Total: ${total}`);
    else if (count > 1 || blocks.size > 1) lines.add(`\nTotal: ${total}`);
    if (at < blocks.size - 1) lines.add('');
    return lines.pieces();
  });
  const [onlyTeam = null] = blocks.size === 1 ? blocks.keys() : [];
  return { text, team: onlyTeam, total, ...(date && { date }), counts: { games, given, absences, teams: blocks.size } };
}

/** The rounds of each game, lined up, and then a blank line. Nothing if no game has any. */
export function formatScoresheets({ game, games }: Report): string {
  const played = games.flatMap(({ name, score, rounds }) => (rounds ? { name, score, rounds } : []));
  if (played.length === 0) return '';
  const rules = requireGame(game);
  const boxes = Array.from({ length: Math.max(...played.map(({ rounds }) => rounds.length)) }, (_, box) => box);
  const titles = boxes.map((box) => (rules.kind === 'team' && rules.boxTitles?.[box]) || box + 1);
  const rows = played.map(({ name, score, rounds }) => [
    name,
    ...boxes.map((box) => rounds[box]?.join('') ?? ''),
    score,
  ]);
  return `${formatColumns([['Player', ...titles, 'Score'], ...rows], (column) => column > 0)}\n`;
}
