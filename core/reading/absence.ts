import type { TeamGame } from '../games/game.ts';
import type { Cells } from './cells.ts';
import { Fault } from './findings.ts';
import { bareName, type Row } from './row.ts';
import { looksLikeGame, plainRound } from './symbols.ts';

const ABSENCE = /^(.+?)(?: [-–—])? \(?(?:absent|(blind)\)?:?(?: ([^\s)]+))?)\)?$/is;

/** `Dian absent` or `Dian blind 100`, in words or cells. Gives nothing for any other line. */
export function readAbsence(
  row: Row,
  { values }: Cells,
  { range: [least, most] }: TeamGame,
): { name: string; blind: number | null } | Fault | undefined {
  if (!values.some((value) => value.length > 4 && /absent|blind/i.test(value))) return undefined;
  const written = (row.slots ? [row.name, ...row.rounds] : values).filter((value) => value !== '').join(' ');
  if (written.length > 1000) return undefined;
  const [, name, isBlind, points = row.claimed ?? ''] =
    ABSENCE.exec(written) ?? ABSENCE.exec(`${written} ${row.claimed}`) ?? [];
  if (name === undefined || (!name.startsWith('"') && looksLikeGame(name))) return undefined;
  if (!isBlind) return { name: bareName(name), blind: null };
  const blind = /^\d+$/.test(plainRound(points)) ? Number(plainRound(points)) : Number.NaN;
  if (blind >= least && blind <= most) return { name: bareName(name), blind };
  return new Fault(
    row.starts.at(-1) ?? row.nameAt,
    'bad-score',
    `A blind score must be from ${least} to ${most}. Write it as in Dian blind 100.`,
  );
}
