// The refusals that a caller may be given, and the limits on a reply.
import { describePlace, KiB, LIMITS, MiB, type Rejection } from '@glibwon/core';
import { TooManyHidden } from '../../shared/leagues/privacy.ts';
import { SeasonTooLarge } from '../../shared/leagues/seasons.ts';
import { SignInNeeded } from '../../shared/leagues/visitors-table.ts';
import { Contention } from '../../shared/submissions/submissions.ts';

/** The titles are not from `node:http`: importing that on Node 24 loads its whole WebSocket client. */
export const PROBLEMS = {
  400: { title: 'Bad Request', means: 'A parameter or the body is malformed.' },
  401: { title: 'Unauthorized', means: 'The token is missing or wrong.' },
  403: { title: 'Forbidden', means: 'The token may not do this.' },
  404: { title: 'Not Found', means: 'There is no such thing.' },
  405: { title: 'Method Not Allowed', means: 'The path does not take this method.' },
  409: { title: 'Conflict', means: 'It conflicts with what is recorded, or with other writers. Nothing changed.' },
  412: { title: 'Precondition Failed', means: 'If-Match or If-None-Match does not hold. Nothing changed.' },
  413: { title: 'Content Too Large', means: 'The body, the reply or the league is past its limit.' },
  422: { title: 'Unprocessable Content', means: 'The body is rejected, and `errors` says where.' },
  500: { title: 'Internal Server Error', means: 'A failure on our side.' },
} as const;

export type ProblemStatus = keyof typeof PROBLEMS;

/** An error that the caller is meant to see, as an RFC 9457 problem document. */
export class HttpProblem extends Error {
  readonly status: ProblemStatus;
  readonly members: object;
  readonly headers: Record<string, string>;

  constructor(status: ProblemStatus, detail: string, extra: Partial<Pick<HttpProblem, 'members' | 'headers'>> = {}) {
    super(detail);
    this.status = status;
    this.members = extra.members ?? {};
    this.headers = { 'cache-control': 'no-store', ...extra.headers };
  }

  toAnswer(): { body: object; status: number; headers: Record<string, string> } {
    const { status, message: detail } = this;
    const body = { type: 'about:blank', title: PROBLEMS[status].title, status, detail, ...this.members };
    return { body, status, headers: { 'content-type': 'application/problem+json', ...this.headers } };
  }
}

/** The cause of a 500 is for the log only. */
export function toProblem(error: unknown): HttpProblem {
  if (error instanceof HttpProblem) return error;
  if (error instanceof SeasonTooLarge) return new HttpProblem(413, error.message);
  if (error instanceof SignInNeeded) return new HttpProblem(403, error.message);
  if (error instanceof TooManyHidden) return new HttpProblem(422, error.message);
  if (error instanceof Contention) return new HttpProblem(409, error.message, { headers: { 'retry-after': '1' } });
  return new HttpProblem(500, 'Something went wrong on our side. Try again; the log has the cause.');
}

export function rejected(rejection: Rejection & { message?: string }): HttpProblem {
  const [first] = rejection.errors;
  const detail = [first && `${describePlace(first)}: ${first.message}`, rejection.message];
  return new HttpProblem(422, detail.filter(Boolean).join(' '), { members: rejection });
}

export function replyTooLarge(what: 'reading' | 'sending'): HttpProblem {
  const remedy =
    what === 'reading'
      ? 'Use the glibwon command, which has no such limit, or narrow the standings with from and to.'
      : 'Upload the file to S3, or use the glibwon command.';
  return new HttpProblem(413, `The reply would pass the limit of ${LIMITS.replyBytes / MiB} MiB. ${remedy}`);
}

/** A lower limit on one reply, and what to say past it. */
export type ReplyLimit = { bytes: number; refusal: string };

export const STRANGERS_REPLY: ReplyLimit = {
  bytes: LIMITS.strangersReplyBytes,
  refusal: `The answer would pass the limit of ${LIMITS.strangersReplyBytes / KiB} KiB for a sender with no token. Send a token or sign in, or upload the file to S3.`,
};

/** A stored report has a limit of its own, because one sheet may hold a whole season. */
export const STRANGERS_REPORT: ReplyLimit = {
  bytes: LIMITS.strangersReportBytes,
  refusal: `This sheet's report is past the limit of ${LIMITS.strangersReportBytes / KiB} KiB for a reader with no token. Ask for it with Accept-Encoding: gzip or, if you did, send a token or sign in.`,
};
