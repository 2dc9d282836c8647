import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { close, listen } from '../../cli/local/loopback.ts';

const S3_NAMES = { GET: 'GetObject', HEAD: 'HeadObject', PUT: 'PutObject', DELETE: 'DeleteObject' };
const PART_NAMES = { PUT: 'UploadPart', POST: 'CompleteMultipartUpload', DELETE: 'AbortMultipartUpload' };

function callOf({ method, url, headers }, body) {
  const [api, name] = headers['x-amz-target']?.split('.') ?? [];
  if (api) return { service: api.startsWith('Dynamo') ? 'dynamodb' : 'secretsmanager', name, input: JSON.parse(body) };
  const [, bucket, ...key] = url.split('?')[0].split('/');
  const inParts = url.includes('?uploads') ? 'CreateMultipartUpload' : url.includes('uploadId=') && PART_NAMES[method];
  return { service: 's3', name: inParts || S3_NAMES[method], bucket, key: decodeURIComponent(key.join('/')) };
}

export function refuse(response, { service }, status, code) {
  response.writeHead(status);
  response.end(
    service === 's3' ? `<Error><Code>${code}</Code></Error>` : JSON.stringify({ __type: code, message: code }),
  );
}

/**
 * Sits between the SDK and the stand-ins, and records each call. `meddle(call, pass, response)` may answer in the
 * service's place; `pass()` sends the call on, and resolves to a function that delivers the reply.
 */
export async function wiretap(targets) {
  const tap = { calls: [], meddle: undefined };
  const relay = async (request, response) => {
    const body = await buffer(request);
    const call = callOf(request, body);
    tap.calls.push(call);
    const pass = async () => {
      const sent = call.input ? Buffer.from(JSON.stringify(call.input)) : body;
      const { expect: _, ...headers } = { ...request.headers, 'content-length': sent.length };
      const reply = await new Promise((resolve, reject) => {
        const { port } = new URL(targets[call.service]);
        forward({ host: '127.0.0.1', port, path: request.url, method: request.method, headers }, resolve)
          .on('error', reject)
          .end(sent);
      });
      call.status = reply.statusCode;
      call.reply = await buffer(reply);
      return () => response.writeHead(reply.statusCode, reply.headers).end(call.reply);
    };
    if (!(await tap.meddle?.(call, pass, response))) (await pass())();
  };
  // A page may still be fetching in the background when its test ends, and the stand-ins stop.
  const server = createServer((request, response) => relay(request, response).catch(() => response.destroy()));
  return Object.assign(tap, { url: await listen(server, 0), stop: () => close(server) });
}

/** A meddler that answers as a new bucket may: 404 without a delete marker, whether or not the upload exists. */
export function denyUploads(names = ['HeadObject', 'GetObject']) {
  return (call, _, response) =>
    call.bucket === 'uploads' && call.key && names.includes(call.name) && !refuse(response, call, 404, 'NoSuchKey');
}

export const writesSubmission = ({ name, input }) => name === 'PutItem' && !input.Item.pk.S.startsWith('league#');
