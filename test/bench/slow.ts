// Looks for bodies within the API's limit that are slow to answer, by breeding the slowest found so far.
// SLOW_SECONDS sets how long it searches, and SEED where it starts.
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { buildReport, LIMITS, listGameNames } from '@glibwon/core';
import { scoreFile } from '@glibwon/core/score';
import { close, listen } from '../../cli/local/loopback.ts';
import { COSTLY } from '../support/costly.ts';
import { dice } from '../support/dice.ts';
import { lambda } from '../support/lambda.ts';
import { count } from '../support/samples.ts';
import { workbook } from '../support/workbook.ts';
import { row, timed } from './measure.ts';

const SAMPLES = readdirSync('examples', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, 'utf8'));
const TEXT_PIECES = [
  ...'"\t,;|:#\n X/-019()*@$.+=<>a\u0301８é',
  ...SAMPLES.flatMap((text) => [...text.split(/(?<=\n)/), ...text.split(/(?<=[ ,])/)]),
  ...[
    'blind ',
    'Total',
    'Vacant\n',
    '\n\n',
    '199',
    '9999(',
    'Name,',
    'Game 1,',
    'Scores: totals\n',
    'Solution\n',
    '200#|#@$.195*#|197(#198*#|)200#\n',
  ],
];
const XML_PIECES = [
  '<row>',
  '</row>',
  '<row/>',
  '<c/>',
  '<c><v>1</v></c>',
  '<c r="XFD1"><v>1</v></c>',
  '<c t="s"><v>0</v></c>',
  '<c t="str"><v>',
  '</v></c>',
  '<c><f/></c>',
  '<a b="c"/>',
  '<!--',
  '-->',
  '&amp;',
  ' ',
  'a',
  '1',
  ',',
  'Name',
  '"',
];
/** Each kind of file breeds apart, so that one slow kind does not crowd out the others. */
const KINDS = { text: TEXT_PIECES, samples: TEXT_PIECES, workbook: XML_PIECES };

/** A body is a head, a part that repeats until the body is full, and a tail. */
function spell({ kind, parts, xmlBytes }) {
  const [head, repeated, tail] = parts.map((pieces) => pieces.join(''));
  const room = (kind === 'workbook' ? xmlBytes : LIMITS.bodyBytes) - Buffer.byteLength(head + tail);
  const text = head + repeated.repeat(Math.max(0, Math.floor(room / (Buffer.byteLength(repeated) || Infinity)))) + tail;
  const strings = { 'xl/sharedStrings.xml': `<sst><si><t>${'a 1,'.repeat(8000)}</t></si></sst>` };
  return Buffer.from(kind === 'workbook' ? workbook(text, strings) : text).subarray(0, LIMITS.bodyBytes);
}

function breed(parent, roll) {
  const parts = parent.parts.map((pieces) => [...pieces]);
  for (const _ of count(1 + roll.below(3))) {
    const pieces = roll.pick([parts[0], parts[1], parts[1], parts[2]]);
    pieces.splice(
      roll.below(pieces.length + 1),
      roll.below(2),
      ...(roll.below(4) ? [roll.pick(KINDS[parent.kind])] : []),
    );
  }
  const game = roll.below(4) ? parent.game : roll.pick(listGameNames('team'));
  return { ...parent, parts, game, xmlBytes: roll.below(4) ? parent.xmlBytes : 100_000 * (1 + roll.below(50)) };
}

function invent(kind, roll) {
  const lines = roll.pick(SAMPLES).split(/(?<=\n)/);
  const at = roll.below(lines.length);
  const parts =
    kind === 'samples' ? [lines.slice(0, at), [lines[at]], lines.slice(at + 1)] : [[], [roll.pick(KINDS[kind])], []];
  return { kind, parts, game: 'glibwon', xmlBytes: 1_000_000 };
}

async function search(kind, seconds, roll, allowance) {
  let [slowest, tried] = [[], 0];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; tried++) {
    const candidate = breed(slowest.length > 0 && roll.below(3) ? roll.pick(slowest) : invent(kind, roll), roll);
    const body = spell(candidate);
    const { ms } = await timed(async () => {
      const result = await scoreFile(body, { game: candidate.game, allowance });
      JSON.stringify(result.accepted ? buildReport(result) : result);
    });
    slowest = [...slowest, { ...candidate, body, ms }].sort((a, b) => b.ms - a.ms).slice(0, 8);
  }
  console.log(`${kind}: tried ${tried} bodies`);
  return slowest
    .slice(0, 2)
    .map(({ parts, game, body }) => [
      `${game} ${JSON.stringify(parts.map((pieces) => pieces.join('').slice(-60)))}`,
      body,
      game,
    ]);
}

/** One request to a new process of the real bundle, as on a cold start. */
async function post(secretsUrl, body, game = 'glibwon') {
  const host = await lambda(resolve('dist/lambdas/score-game/index.mjs'), {
    TABLE_NAME: 'unused',
    TOKEN_SECRET_ARN: 'arn:aws:secretsmanager:us-east-1:0:secret:token',
    AWS_ENDPOINT_URL: secretsUrl,
  });
  const requestContext = { domainName: 'localhost', http: { method: 'POST' } };
  await host.invoke({
    rawPath: '/score',
    rawQueryString: `game=${game}`,
    body: Buffer.from(body).toString('base64'),
    headers: { authorization: 'Bearer token' },
    isBase64Encoded: true,
    requestContext,
  });
  await host.stop();
  return host;
}

/** The known costly bodies and the slowest that are bred, each as its name, its bytes and its game. */
export async function findSlowBodies(allowance) {
  const roll = dice(process.env.SEED ?? 'slow');
  const bodies = Object.entries(COSTLY);
  for (const kind of Object.keys(KINDS))
    bodies.push(...(await search(kind, Number(process.env.SLOW_SECONDS ?? 60) / 3, roll, allowance)));
  return bodies;
}

export async function slow() {
  const secrets = createServer((_, response) => response.end(JSON.stringify({ SecretString: 'token' })));
  const secretsUrl = await listen(secrets, 0);
  for (const [name, body, game] of await findSlowBodies('request')) {
    const { cpuMs, peakMiB } = await post(secretsUrl, body, game);
    console.log(name);
    row('  CPU / one second', cpuMs, 1000, 'ms', 1);
    row('  Memory / 200 MiB', peakMiB, 200, 'MiB', 1);
  }
  await close(secrets);
}
