import { errorsText, printable, type Rejection, type Report } from '@glibwon/core';
import type { Announcement } from './announce.ts';
import { METRICS } from './blueprint.ts';
import type { Origin } from './item.ts';
import type { Change } from './record.ts';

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

type Counts = Partial<Record<(typeof METRICS.names)[number], number>>;

/** Tells each result twice: once for people, and once for Logs Insights and metrics. */
export class ResultsLog {
  readonly #sink: LogSink;
  readonly #tableName: string;

  constructor(sink: LogSink, tableName: string) {
    this.#sink = sink;
    this.#tableName = tableName;
  }

  recorded(origin: Origin, change: Change, { report, tidings }: Announcement): void {
    const whole =
      origin.door === 'upload' ? `${origin.source}.report.txt` : `GET /games/${encodeURIComponent(origin.source)}`;
    this.#sink.readable(event(`Recorded ${called(origin)} (${change})`, report.text, tidings, EVENT_LINES, whole));
    const { league, game, team, total, message, games } = report;
    const counts = change === 'unchanged' ? {} : { Accepted: 1, Games: games.length };
    this.#structured({ event: 'recorded', ...origin, change, league, game, team, total, result: message }, counts);
  }

  rejected(origin: Origin, rejection: Rejection): void {
    const whole = origin.door === 'upload' ? `${origin.source}.report.txt` : 'the reply';
    const errors = rejectionText(origin.door === 'upload' ? origin.source : 'body', rejection);
    this.#sink.readable(event(`Rejected ${called(origin)}`, quoted(errors), '', EVENT_LINES, whole));
    const [first] = rejection.errors;
    const errorCount = rejection.errors.length + (rejection.moreErrors ?? 0);
    this.#structured(
      { event: 'rejected', ...origin, errorCount, line: first?.line, code: first?.code, problem: first?.message },
      { Rejected: 1 },
    );
  }

  withdrawn(origin: Origin): void {
    this.#sink.readable(`== Withdrew ${called(origin)} ==`);
    this.#structured({ event: 'withdrawn', ...origin }, { Withdrawn: 1 });
  }

  /** Anyone may call `POST /score`, so it gets only a few lines. */
  scored(result: Report | Rejection): void {
    const text = result.accepted ? result.text : errorsText('body', result);
    this.#sink.readable(event('Scored, not recorded', quoted(text), '', UNRECORDED_LINES, 'the reply'));
    this.#structured({ event: 'scored', accepted: result.accepted }, {});
  }

  failure(error: unknown): void {
    this.#sink.failure(error);
  }

  #structured(fields: object, counts: Counts): void {
    const Metrics = Object.keys(counts).map((Name) => ({ Name, Unit: 'Count' }));
    const CloudWatchMetrics = [{ Namespace: METRICS.namespace, Dimensions: [[METRICS.dimension]], Metrics }];
    const embedded = { [METRICS.dimension]: this.#tableName, _aws: { Timestamp: Date.now(), CloudWatchMetrics } };
    this.#sink.structured(printable(JSON.stringify({ ...fields, ...counts, ...(Metrics.length > 0 && embedded) })));
  }
}

/** A rejection of something that was meant to count. */
export interface Unrecorded extends Rejection {
  /** Says whether an earlier version still stands. */
  message: string;
}

export function unrecorded(rejection: Rejection, earlierStands: boolean): Unrecorded {
  const message = earlierStands
    ? 'Nothing changed: the earlier accepted version still stands.'
    : 'Nothing was recorded.';
  return { ...rejection, message };
}

export function rejectionText(file: string, rejection: Rejection | Unrecorded): string {
  return errorsText(file, rejection) + ('message' in rejection ? `${rejection.message}\n` : '');
}

/** Marks each line of what was not recorded, so that no name or key can start a line and pass for a result. */
function quoted(text: string): string {
  return text.replace(/^(?=.)/gm, '> ');
}

function called({ door, source }: Origin): string {
  return door === 'upload' ? printable(source) : `${printable(source)} from the API`;
}

/** Shortens `body` so that the whole event keeps within its lines and bytes. */
function event(heading: string, body: string, ending: string, most: number, whole: string): string {
  const top = `== ${heading} ==\n`;
  const cut = `... shortened. The whole is in ${printable(whole)}\n`;
  const fits = (text: string): boolean =>
    Buffer.byteLength(text) <= EVENT_BYTES && text.trimEnd().split('\n').length <= most;
  if (body.length <= EVENT_BYTES && fits(top + body + ending)) return (top + body + ending).trimEnd();

  const frame = top + cut + ending;
  let room = EVENT_BYTES - Buffer.byteLength(frame);
  let kept = '';
  for (const line of body.split('\n', most - frame.trimEnd().split('\n').length)) {
    room -= Buffer.byteLength(line) + 1;
    if (room < 0) break;
    kept += `${line}\n`;
  }
  return (top + kept + cut + ending).trimEnd();
}
