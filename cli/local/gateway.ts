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
const REFUSALS = { 400: 'Bad Request', 413: 'Request Entity Too Large', 500: 'Internal Server Error' };

/** Stands in for API Gateway: each request becomes an event of payload format 2.0. */
export function gateway(handler: ApiHandler): RequestListener {
  return async (request, response) => {
    try {
      const body = await readBody(request, PAYLOAD_BYTES);
      if (!body) return refuse(response, 413);
      const event = makeEvent(request, body);
      if (isTooLarge(event)) return refuse(response, 413);
      const result = await handler(event);
      if (isTooLarge(result)) return refuse(response, 500);
      send(response, result);
    } catch (error) {
      // A broken escape in the path is a URIError.
      refuse(response, error instanceof URIError ? 400 : 500);
    }
  };
}

const isTooLarge = (payload: object): boolean => Buffer.byteLength(JSON.stringify(payload)) > PAYLOAD_BYTES;

/** The gateway's own replies are not problem documents. */
function refuse(response: ServerResponse, status: keyof typeof REFUSALS): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ message: REFUSALS[status] }));
}

function send(response: ServerResponse, result: APIGatewayProxyStructuredResultV2): void {
  const { statusCode = 200, headers, cookies, body = '', isBase64Encoded } = result;
  const bytes = Buffer.from(body, isBase64Encoded ? 'base64' : 'utf8');
  response.writeHead(statusCode, { ...(headers as Record<string, string>), ...(cookies && { 'set-cookie': cookies }) });
  response.end(bytes);
}

function makeEvent(request: IncomingMessage, body: Buffer): APIGatewayProxyEventV2 {
  const [encodedPath, rawQueryString] = splitTarget(request);
  // API Gateway decodes the path, and then cuts it at any `?` that was encoded.
  const [path = ''] = decodeURIComponent(encodedPath).split('?');
  const { cookie, ...others } = request.headersDistinct;
  const headers = Object.fromEntries(Object.entries(others).map(([name, values = []]) => [name, values.join(',')]));
  const isText = TEXT_TYPES.test(headers['content-type'] ?? '');
  const { method = 'GET', httpVersion } = request;
  const userAgent = headers['user-agent'] ?? '';
  const now = new Date();
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString,
    ...(cookie && { cookies: cookie.flatMap((line) => line.split(/; */)).filter(Boolean) }),
    headers: { ...headers, 'x-forwarded-proto': 'http' },
    ...(body.length > 0 && { body: body.toString(isText ? 'utf8' : 'base64') }),
    isBase64Encoded: body.length > 0 && !isText,
    requestContext: {
      accountId: '000000000000',
      apiId: 'local',
      domainName: headers.host ?? '127.0.0.1',
      domainPrefix: 'local',
      http: { method, path, protocol: `HTTP/${httpVersion}`, sourceIp: '127.0.0.1', userAgent },
      requestId: randomUUID(),
      routeKey: '$default',
      stage: '$default',
      time: now.toUTCString(),
      timeEpoch: now.getTime(),
    },
  };
}
