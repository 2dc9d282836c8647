import { LIMITS, MiB, type Rejection } from '@glibwon/core';

/** Not from `node:http`: importing that on Node 24 loads its whole WebSocket client. */
const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  500: 'Internal Server Error',
} as const;

/** An error that the caller is meant to see, as an RFC 9457 problem document. */
export class HttpProblem extends Error {
  readonly status: keyof typeof TITLES;
  readonly members: object;
  readonly headers: Record<string, string>;

  constructor(
    status: keyof typeof TITLES,
    detail: string,
    extra: { members?: object; headers?: Record<string, string> } = {},
  ) {
    super(detail);
    this.status = status;
    this.members = extra.members ?? {};
    this.headers = extra.headers ?? {};
  }

  response(): Response {
    const { status, message: detail } = this;
    const document = { type: 'about:blank', title: TITLES[status], status, detail, ...this.members };
    const headers = { 'content-type': 'application/problem+json', 'cache-control': 'no-store', ...this.headers };
    return new Response(JSON.stringify(document), { status, headers });
  }
}

export function rejected(rejection: Rejection & { message?: string }): HttpProblem {
  const [first] = rejection.errors;
  const detail = [first && `Line ${first.line}, column ${first.column}: ${first.message}`, rejection.message];
  return new HttpProblem(422, detail.filter(Boolean).join(' '), { members: rejection });
}

export function replyTooLarge(what: 'reading' | 'sending'): HttpProblem {
  const remedy =
    what === 'reading'
      ? 'Use the glibwon command, which has no such limit, or narrow the standings with from and to.'
      : 'Upload the file to S3, or use the glibwon command.';
  return new HttpProblem(413, `The reply would pass the limit of ${LIMITS.replyBytes / MiB} MiB. ${remedy}`);
}
