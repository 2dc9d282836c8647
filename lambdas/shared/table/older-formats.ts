// Opens what earlier releases stored, so that the rest of the code knows only today's format.
import { type LeagueEntry, type Report, readAgainst } from '@glibwon/core';
import { FORMAT, readPlace } from './keys.ts';

type AnyItem = { format: number; place?: string; summary?: object; shortlist?: object };

/** Before format 3, writes were not counted, and the time of a correction was not kept. Takes an item or an index's row. */
export function openItem<Found extends AnyItem>(item: Found): Found {
  const { format, place = '', summary, shortlist } = item;
  if (format > FORMAT) throw new Error(`The table holds format ${format}. Upgrade glibwon to read it.`);
  if (format === FORMAT) return item;
  const isSheet = summary !== undefined && 'game' in summary;
  const changed = isSheet ? { changedAt: readPlace(place).acceptedAt } : {};
  return {
    serial: 1,
    ...item,
    ...(summary && { summary: { serial: 1, ...changed, ...summary } }),
    ...(shortlist && { shortlist: { serial: 1, ...shortlist } }),
  };
}

/** Format 2 kept an opponent as a sheet writes it. */
export function openOpponent(stored: LeagueEntry['against'] | string): LeagueEntry['against'] {
  return typeof stored === 'string' ? readAgainst(stored) : stored;
}

/** The notes of format 2 quote lines that were not read, which may be private. */
export function openReport(report: Report): Report {
  const quoted = /^(Line \d+: )".*"(?= is read as a title\.$| has (no scores|a series|a score))/s;
  return { ...report, notes: report.notes.map((note) => note.replace(quoted, '$1This line')) };
}
