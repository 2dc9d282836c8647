import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { LIMITS } from '@glibwon/core';
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { ApiHandler } from '../../lambdas/score-game/handler.ts';
import { readBody, splitTarget } from './loopback.ts';

/** API Gateway passes these as text, and everything else in base64. */
const TEXT_TYPES = /^(text\/|application\/(json|xml|javascript))/i;

/** Stands in for API Gateway: each request becomes an event of payload format 2.0. */
export function gateway(handler: ApiHandler): RequestListener {
  return async (request, response) => {
    try {
      // The handler refuses anything this long, so the rest need not be kept.
      const most = 2 * LIMITS.bodyBytes;
      const {
        statusCode = 200,
        headers,
        body,
      } = await handler(makeEvent(request, (await readBody(request, most)) ?? Buffer.alloc(most)));
      response.writeHead(statusCode, headers as Record<string, string>).end(body);
    } catch {
      response.writeHead(500, { 'content-type': 'application/json' }).end('{"message":"Internal Server Error"}');
    }
  };
}

function makeEvent(request: IncomingMessage, body: Buffer): APIGatewayProxyEventV2 {
  const [path, rawQueryString] = splitTarget(request);
  const headers = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, String(value)]));
  const isText = TEXT_TYPES.test(headers['content-type'] ?? '') && isUtf8(body);
  const { method = 'GET', httpVersion } = request;
  const now = new Date();
  return {
    version: '2.0',
    routeKey: '$default',
    rawPath: path,
    rawQueryString,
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
