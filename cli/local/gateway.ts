import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { MiB } from '@glibwon/core';
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from 'aws-lambda';
import type { ApiHandler } from '../../lambdas/score-game/handler.ts';
import { readBody, splitTarget } from './loopback.ts';

/** API Gateway reads these as UTF-8, whatever their bytes, and passes everything else in base64. */
const TEXT_TYPES = /^(text\/|application\/(json|xml|javascript))/i;
/** Lambda's limit on an event and on a result, each counted as JSON. */
const PAYLOAD_BYTES = 6 * MiB;

/** Stands in for API Gateway: each request becomes an event of payload format 2.0. */
export function gateway(handler: ApiHandler): RequestListener {
  return async (request, response) => {
    try {
      const body = await readBody(request, PAYLOAD_BYTES);
      const path = decodePath(request);
      if (path === undefined) return refuse(response, 400, 'Bad Request');
      const event = body && makeEvent(request, path, body);
      if (!event || isTooLarge(event)) return refuse(response, 413, 'Request Entity Too Large');
      const result = await handler(event);
      if (isTooLarge(result)) return refuse(response, 500, 'Internal Server Error');
      send(response, result);
    } catch {
      refuse(response, 500, 'Internal Server Error');
    }
  };
}

function isTooLarge(payload: object): boolean {
  return Buffer.byteLength(JSON.stringify(payload)) > PAYLOAD_BYTES;
}

/** The gateway's own replies are not problem documents. */
function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message }));
}

function send(response: ServerResponse, result: APIGatewayProxyStructuredResultV2): void {
  const { statusCode = 200, headers, cookies, body = '', isBase64Encoded } = result;
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  response.writeHead(statusCode, { ...(headers as Record<string, string>), ...(cookies && { 'set-cookie': cookies }) });
  response.end(bytes);
}

/** The path up to any encoded `?`, or nothing if it has a broken escape. */
function decodePath(request: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(splitTarget(request)[0]).split('?')[0];
  } catch {
    return undefined;
  }
}

function makeEvent(request: IncomingMessage, path: string, body: Buffer): APIGatewayProxyEventV2 {
  const [, rawQueryString] = splitTarget(request);
  const { cookie, ...others } = request.headersDistinct;
  const headers = Object.fromEntries(Object.entries(others).map(([name, values = []]) => [name, values.join(',')]));
  const isText = TEXT_TYPES.test(headers['content-type'] ?? '');
  const { method = 'GET', httpVersion } = request;
  const now = new Date();
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString,
    ...(cookie && { cookies: cookie.flatMap((line) => line.split(/; */)).filter(Boolean) }),
    headers,
    ...(body.length > 0 && { body: body.toString(isText ? 'utf8' : 'base64') }),
    isBase64Encoded: body.length > 0 && !isText,
    requestContext: {
      accountId: '000000000000',
      apiId: 'local',
      domainName: headers.host ?? '127.0.0.1',
      domainPrefix: 'local',
      http: {
        method,
        path,
        protocol: `HTTP/${httpVersion}`,
        sourceIp: '127.0.0.1',
        userAgent: headers['user-agent'] ?? '',
      },
      requestId: randomUUID(),
      routeKey: '$default',
      stage: '$default',
      time: now.toUTCString(),
      timeEpoch: now.getTime(),
    },
  };
}
