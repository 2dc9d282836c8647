import { STATUS_CODES } from 'node:http';
import { LIMITS, MiB, type Rejection } from '@glibwon/core';

/** An error that the caller is meant to see, as an RFC 9457 problem document. */
export class HttpProblem extends Error {
  readonly status: number;
  readonly members: object;
  readonly headers: Record<string, string>;

  constructor(status: number, detail: string, extra: { members?: object; headers?: Record<string, string> } = {}) {
    super(detail);
    this.status = status;
    this.members = extra.members ?? {};
    this.headers = extra.headers ?? {};
  }

  response(): Response {
    const { status, message: detail } = this;
    const document = { type: 'about:blank', title: STATUS_CODES[status], status, detail, ...this.members };
    const headers = { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...this.headers };
    return new Response(JSON.stringify(document), { status, headers });
  }
}

export function rejected(rejection: Rejection & { message?: string }): HttpProblem {
  const [first] = rejection.errors;
  const detail = [first && `Line ${first.line}, column ${first.column}: ${first.message}`, rejection.message];
  return new HttpProblem(422, detail.filter(Boolean).join(' '), { members: rejection });
}

export function replyTooLarge(): HttpProblem {
  const limit = `${LIMITS.replyBytes / MiB} MiB`;
  return new HttpProblem(
    413,
    `The reply would pass the limit of ${limit}. Upload the file to S3, or use the glibwon command.`,
  );
}
