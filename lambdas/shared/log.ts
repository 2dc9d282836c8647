import * as core from '@glibwon/core';
import type { Announcement } from './announcements.ts';
import { METRICS } from './blueprint.ts';
import { formatRecordedRules } from './rules.ts';
import type { Change } from './table/record.ts';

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

const EVENT_LINES = 1000;
const EVENT_BYTES = 200_000;
const UNRECORDED_LINES = 20;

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
    this.#sink.readable(fitEvent(heading, core.readLongText(sheet.text, EVENT_BYTES), EVENT_LINES, whole, log));
    const [{ league }, { game, team, total }] = [fields, sheet];
    const counts = change === 'unchanged' ? {} : { Accepted: 1, Games: sheet.counts.games };
    this.#structured({ event: 'recorded', ...origin, change, league, game, team, total, result: headline }, counts);
  }

  recordedRules(origin: Source, change: Change, report: core.RecordedRules): void {
    const { league, message } = report;
    const heading = `Recorded ${describeOrigin(origin)} (${change})`;
    this.#sink.readable(fitEvent(heading, formatRecordedRules(report), EVENT_LINES, 'GET /rules'));
    this.#structured({ event: 'rules', ...origin, change, league, result: message }, {});
  }

  rejected(origin: core.Origin, rejection: core.Rejection): void {
    const whole = origin.door === 'upload' ? `${origin.source}.report.txt` : 'the reply';
    const errors = formatRejection(origin.door === 'upload' ? origin.source : 'body', rejection);
    this.#sink.readable(fitEvent(`Rejected ${describeOrigin(origin)}`, markUnrecorded(errors), EVENT_LINES, whole));
    const [first] = rejection.errors;
    const errorCount = rejection.errors.length + (rejection.moreErrors ?? 0);
    const firstError = { sheet: first?.sheet, line: first?.line, code: first?.code, problem: first?.message };
    this.#structured({ event: 'rejected', ...origin, errorCount, ...firstError }, { Rejected: 1 });
  }

  withdrawn(origin: Source): void {
    this.#sink.readable(`== Withdrew ${describeOrigin(origin)} ==`);
    this.#structured({ event: 'withdrawn', ...origin }, { Withdrawn: 1 });
  }

  broughtBack(origin: Source): void {
    this.#sink.readable(`== Brought back ${describeOrigin(origin)} ==`);
    this.#structured({ event: 'brought back', ...origin }, {});
  }

  /** Anyone may call `POST /score`, so it gets only a few lines. */
  scored(result: core.ScoredSheet | core.Rejection): void {
    const text = result.accepted ? core.readLongText(result.text, EVENT_BYTES) : core.formatErrors('body', result);
    this.#sink.readable(fitEvent('Scored, not recorded', markUnrecorded(text), UNRECORDED_LINES, 'the reply'));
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

function describeOrigin({ door, source, by }: Source): string {
  if (door === 'upload') return core.printable(source);
  return `${core.printable(source)} from the API${by ? `, by ${core.describeRecorder(by)}` : ''}`;
}

/** Shortens `text` so that the event keeps within its bytes and `most` lines. `whole` says where to read it all. */
function fitEvent(
  heading: string,
  text: string,
  most: number,
  whole: string,
  around = { before: '', after: '' },
): string {
  const [body, footer] = [escapeLineStarts(text), escapeLineStarts(around.after)];
  const top = `== ${heading} ==\n${escapeLineStarts(around.before)}`;
  const cut = `... shortened. The whole is in ${core.printable(whole)}\n`;
  const fits = (text: string): boolean =>
    Buffer.byteLength(text) <= EVENT_BYTES && text.trimEnd().split('\n').length <= most;
  if (body.length <= EVENT_BYTES && fits(top + body + footer)) return (top + body + footer).trimEnd();

  const frame = top + cut + footer;
  let room = EVENT_BYTES - Buffer.byteLength(frame);
  let kept = '';
  for (const line of body.split('\n', most - frame.trimEnd().split('\n').length)) {
    room -= Buffer.byteLength(line) + 1;
    if (room < 0) break;
    kept += `${line}\n`;
  }
  return (top + kept + cut + footer).trimEnd();
}
