// A row's scores are blinds if an Absent or Blind column says so, or if they are in no series.
import type { Row } from '../../input/source.ts';
import { plainRound } from '../../input/symbols.ts';
import { TextFault } from '../../text/fault.ts';
import { quote } from '../../text/format.ts';
import type { Findings } from '../../text/problems.ts';
import { makeResult, type Result, sumScores } from '../entry.ts';
import { toNumber } from '../header/draft.ts';
import type { Header } from '../header/header.ts';
import type { Heading } from '../header/headings.ts';
import { pickCell } from '../header/records.ts';
import type { PlayerRow } from '../lines/given-scores.ts';
import type { SheetState } from '../lines/sheet-state.ts';

type Mark = 'absent' | 'blind';

const YES = /^(y|yes|t|true|1|x|[✓✔☑]\ufe0f?|a|abs|absent|b|blind)$/i;
const NO = /^(n|no|f|false|0|-|☐|present|)$/i;

export function readMark(row: Row, { fields }: Header, { findings }: SheetState): Mark | undefined {
  if (fields.blind && saysYes(row, fields.blind, 'blind', findings)) return 'blind';
  if (fields.absent && saysYes(row, fields.absent, 'absent', findings)) return 'absent';
  return undefined;
}

function saysYes(row: Row, heading: Heading, mark: Mark, findings: Findings): boolean {
  const cell = plainRound(pickCell(row, heading));
  if (YES.test(cell)) return true;
  if (NO.test(cell)) return false;
  const message = `${quote(cell)} under ${quote(heading.text)} is neither yes nor no. Write Y or N, or rename the column.`;
  findings.errorOnce(mark, row.line, new TextFault(row.starts[heading.column] ?? 0, 'bad-cell', message));
  return false;
}

export function markBlinds(row: Row, found: PlayerRow, header: Header, sheet: SheetState): void {
  const written = readMark(row, header, sheet);
  if (written) {
    turnIntoBlinds(found, written);
    found.note = undefined;
  } else if (header.holds === 'totals' && isInNoSeries(row, found, header, sheet)) {
    turnIntoBlinds(found, 'absent');
    found.note = { code: 'no-series' };
  }
}

/** A score becomes a blind's. Where there is none, `mark` says whether the player was a blind or only absent. */
function turnIntoBlinds(found: PlayerRow, mark: Mark): void {
  const toBlind = (result: Result): Result => {
    const { kind, score, number, night } = result;
    if (kind === 'vacant' || kind === 'blind') return result;
    return { ...makeResult(score ? 'blind' : mark, score || null), number, night };
  };
  found.results = found.results.length > 0 ? found.results.map(toBlind) : [makeResult(mark, null)];
  found.parts.writtenTotal = undefined;
}

/** A series of 0 means something only in a file where some other series is the sum of its games. */
function isInNoSeries(row: Row, { parts, results }: PlayerRow, header: Header, sheet: SheetState): boolean {
  const { file } = sheet;
  if (!parts.writtenTotal || !results.some(({ kind }) => kind === 'given')) return false;
  const series = toNumber(parts.writtenTotal);
  if (series === sumScores(results)) file.hasRightSeries = true;
  if (series !== 0) return false;
  file.hasRightSeries ??= sheet.listRowsBelow(row, row.delimiter ?? ',').some((values) => {
    const sum = header.scores.reduce((sum, { column }) => sum + (toNumber(values[column] ?? '') || 0), 0);
    return sum > 0 && sum === toNumber(values[header.fields.total?.column ?? -1] ?? '');
  });
  return file.hasRightSeries;
}
