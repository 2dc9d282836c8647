import { LIMITS } from '@glibwon/core';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import { createApp } from './app.ts';
import type { ApiParts } from './parts.ts';
import { replyTooLarge } from './problem.ts';

export type ApiHandler = (event: APIGatewayProxyEventV2) => Promise<APIGatewayProxyStructuredResultV2>;

/** The only ones read. Any other may hold what `Request` would throw on. */
const HEADERS = ['accept', 'authorization', 'content-type'];

/** Between API Gateway's events and the app. Hono's own adapter would drop the byte-order mark that Excel needs. */
export function apiHandler(parts: ApiParts): ApiHandler {
  const app = createApp(parts);
  return async (event) => {
    const response = await app.fetch(requestOf(event));
    const body = Buffer.from(await response.arrayBuffer());
    if (body.length <= LIMITS.replyBytes) return resultOf(response, body.toString());
    const refusal = replyTooLarge().response();
    return resultOf(refusal, await refusal.text());
  };
}

function requestOf(event: APIGatewayProxyEventV2): Request {
  const { method } = event.requestContext.http;
  const url = new URL('https://glibwon.invalid');
  url.pathname = event.rawPath;
  url.search = event.rawQueryString ?? '';
  const headers = Object.entries(event.headers ?? {}).flatMap(([name, value = '']): [string, string][] =>
    HEADERS.includes(name.toLowerCase()) ? [[name, value.replace(/[^ -~]/g, '?')]] : [],
  );
  const hasBody = method === 'POST' || method === 'PUT';
  const body = hasBody ? Buffer.from(event.body ?? '', event.isBase64Encoded ? 'base64' : 'utf8') : undefined;
  // `Request` refuses these methods outright; as PATCH they get the 405 that any unknown method gets.
  return new Request(url, { method: /^(CONNECT|TRAC[EK])$/.test(method) ? 'PATCH' : method, headers, body });
}

function resultOf({ status, headers }: Response, body: string): APIGatewayProxyStructuredResultV2 {
  return { statusCode: status, headers: { ...Object.fromEntries(headers), 'x-content-type-options': 'nosniff' }, body };
}
