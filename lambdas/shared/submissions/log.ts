// Logs what became of each submission, in events of bounded size that no name in a sheet can forge.
import * as core from '@glibwon/core';
import { METRICS } from '../blueprint.ts';
import { formatRecordedRules, type RecordedRules } from '../leagues/rules.ts';
import { describeEffect, type Effect, reportEffect } from '../table/effect.ts';
import type { Change } from '../table/record.ts';
import type { Announcement } from './announcements.ts';

export interface LogSink {
  /** One event of many lines. */
  readable(text: string): void;
  /** One line of JSON. */
  structured(line: string): void;
  failure(error: unknown): void;
}

/** In Lambda's text format a `console.log` stays one event; embedded metrics count only on raw standard output. */
export const cloudWatch: LogSink = {
  readable: (text) => console.log(text),
  structured: (line) => process.stdout.write(`${line}\n`),
  failure: (error) => console.error(error),
};

type Room = { lines: number; bytes: number };

const EVENT: Room = { lines: 1000, bytes: 200_000 };
/** Anyone may have a game scored, and the owner pays for each byte that is logged. */
const UNRECORDED_EVENT: Room = { lines: 20, bytes: 1500 };

/** `by` is whose token did it. */
type Source = core.Origin & { by?: core.Recorder };
type Counts = Partial<Record<(typeof METRICS.names)[number], number>>;

/** Logs each result twice: once for people, and once for Logs Insights and metrics. */
export class ResultsLog {
  readonly #sink: LogSink;
  readonly #tableName: string;

  constructor(sink: LogSink, tableName: string) {
    this.#sink = sink;
    this.#tableName = tableName;
  }

  recorded(origin: Source, change: Change, sheet: core.ScoredSheet, announcement: Announcement): void {
    const { fields, headline, log } = announcement;
    const whole = origin.door === 'upload' ? `${origin.source}.report.txt` : `GET ${fields.url}`;
    const heading = `Recorded ${describeOrigin(origin)} (${change})`;
    this.#sink.readable(fitEvent(heading, core.readLongText(sheet.text, EVENT.bytes), EVENT, whole, log));
    const { league } = fields;
    const { game, team, total } = sheet;
    const counts = change === 'unchanged' ? {} : { Accepted: 1, Games: sheet.counts.games };
    this.#structured(
      {
        event: 'recorded',
        ...origin,
        change,
        league,
        game,
        team,
        total,
        result: headline,
        changedResults: fields.changedResults,
      },
      counts,
    );
  }

  recordedRules(origin: Source, change: Change, report: RecordedRules): void {
    const { league, message, changedResults } = report;
    const heading = `Recorded ${describeOrigin(origin)} (${change})`;
    this.#sink.readable(fitEvent(heading, formatRecordedRules(report), EVENT, 'GET /rules'));
    this.#structured({ event: 'rules', ...origin, change, league, result: message, changedResults }, {});
  }

  rejected(origin: core.Origin, rejection: core.Rejection): void {
    const whole = origin.door === 'upload' ? `${origin.source}.report.txt` : 'the reply';
    const errors = formatRejection(origin.door === 'upload' ? origin.source : 'body', rejection);
    this.#sink.readable(fitEvent(`Rejected ${describeOrigin(origin)}`, markUnrecorded(errors), EVENT, whole));
    const [first] = rejection.errors;
    const errorCount = rejection.errors.length + (rejection.moreErrors ?? 0);
    const firstError = { sheet: first?.sheet, line: first?.line, code: first?.code, problem: first?.message };
    this.#structured({ event: 'rejected', ...origin, errorCount, ...firstError }, { Rejected: 1 });
  }

  withdrawn(origin: Source, effect: Effect | undefined): void {
    this.#sink.readable(describeChange(`Withdrew ${describeOrigin(origin)}`, effect));
    this.#structured({ event: 'withdrawn', ...origin, ...reportEffect(effect) }, { Withdrawn: 1 });
  }

  broughtBack(origin: Source, effect: Effect | undefined): void {
    this.#sink.readable(describeChange(`Brought back ${describeOrigin(origin)}`, effect));
    this.#structured({ event: 'brought back', ...origin, ...reportEffect(effect) }, {});
  }

  setPrivacy(league: string, by: core.Recorder, setting: core.PrivacySetting): void {
    const heading = `Set the privacy of league ${league}, by ${core.describeRecorder(by)}`;
    this.#sink.readable(fitEvent(heading, core.formatPrivacy(league, setting), EVENT, 'GET /privacy'));
    this.#structured({ event: 'privacy', league, by, ...setting }, {});
  }

  scored(result: core.ScoredSheet | core.Rejection): void {
    const text = result.accepted
      ? core.readLongText(result.text, UNRECORDED_EVENT.bytes)
      : core.formatErrors('body', result);
    this.#sink.readable(fitEvent('Scored, not recorded', markUnrecorded(text), UNRECORDED_EVENT, 'the reply'));
    this.#structured({ event: 'scored', accepted: result.accepted }, {});
  }

  failure(error: unknown): void {
    this.#sink.failure(error);
  }

  #structured(fields: object, counts: Counts): void {
    const Metrics = Object.keys(counts).map((Name) => ({ Name, Unit: 'Count' }));
    const CloudWatchMetrics = [{ Namespace: METRICS.namespace, Dimensions: [[METRICS.dimension]], Metrics }];
    const embedded = { [METRICS.dimension]: this.#tableName, _aws: { Timestamp: Date.now(), CloudWatchMetrics } };
    const line = JSON.stringify({ ...fields, ...counts, ...(Metrics.length > 0 && embedded) });
    this.#sink.structured(core.printable(line));
  }
}

/** A rejection of something that was meant to count. */
export interface Unrecorded extends core.Rejection {
  /** Says whether an earlier version still stands. */
  message: string;
}

export function makeUnrecorded(rejection: core.Rejection, earlierStands: boolean): Unrecorded {
  if (!earlierStands) return { ...rejection, message: 'Nothing was recorded.' };
  return { ...rejection, message: 'Nothing changed: the earlier accepted version still stands.' };
}

export function formatRejection(file: string, rejection: core.Rejection | Unrecorded): string {
  return core.formatErrors(file, rejection) + ('message' in rejection ? `${rejection.message}\n` : '');
}

/** Only the log's own headings start with `=`, and only its JSON with `{`. A name that does gets a backslash. */
function escapeLineStarts(text: string): string {
  return text.replace(/^(?=[\p{Default_Ignorable_Code_Point}\p{M}\u2800 ]*[=＝﹦═{｛])/gmu, '\\');
}

/** Marks each line of what was not recorded, so that no name or key can start a line and pass for a result. */
function markUnrecorded(text: string): string {
  return text.replace(/^(?=.)/gm, '> ');
}

function describeChange(heading: string, effect: Effect | undefined): string {
  return effect ? `== ${heading} ==\nNote: ${describeEffect(effect)}` : `== ${heading} ==`;
}

function describeOrigin({ door, source, by }: Source): string {
  if (door === 'upload') return core.printable(source);
  const sender = by ? `, by ${core.describeRecorder(by)}` : '';
  return `${core.printable(source)} from the API${sender}`;
}

/**
 * Shortens an event to fit `room`. The text is cut first, then what goes `after` it, and last the news `before` it.
 * `whole` says where to read it all.
 */
function fitEvent(
  heading: string,
  text: string,
  room: Room,
  whole: string,
  around = { before: '', after: '' },
): string {
  const top = `== ${heading} ==\n`;
  const before = escapeLineStarts(around.before);
  const body = escapeLineStarts(text);
  const after = escapeLineStarts(around.after);
  const event = (top + before + body + after).trimEnd();
  if (Buffer.byteLength(event) <= room.bytes && event.split('\n').length <= room.lines) return event;

  const cut = `... shortened. The whole is in ${core.printable(whole)}\n`;
  const left = { bytes: room.bytes - Buffer.byteLength(top + cut), lines: room.lines - 2 };
  const keptBefore = takeLines(before, left);
  const keptAfter = takeLines(after, left);
  return (top + keptBefore + takeLines(body, left) + cut + keptAfter).trimEnd();
}

/** As many whole lines as fit. It takes their room from `left`. */
function takeLines(text: string, left: Room): string {
  let kept = '';
  for (const line of text.split(/(?<=\n)/, left.lines)) {
    const bytes = Buffer.byteLength(line);
    if (bytes === 0 || bytes > left.bytes) break;
    left.bytes -= bytes;
    left.lines--;
    kept += line;
  }
  return kept;
}
