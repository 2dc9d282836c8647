import { createHash } from 'node:crypto';
import { buildReport, KiB } from '@glibwon/core';
import * as v from 'valibot';
import { oneLeague, playerName, readParameters } from '../parameters.ts';
import { HttpProblem } from '../problem.ts';
import { checkSize, scoreBody } from '../request.ts';
import type { Call } from '../route.ts';
import { submit } from '../submit.ts';
import { readToken } from '../token.ts';
import type { FormResult } from './form-view.ts';

/** Room for the form's other fields beside a file at the limit. */
const FIELDS_BYTES = 16 * KiB;

export interface Answer {
  typed: string;
  result: FormResult;
  status: number;
}

/** Scores what the page's form sent, and records it if asked to with the token. */
export async function answerForm(dependencies: Call, game: string): Promise<Answer> {
  const { request } = dependencies;
  let typed = '';
  try {
    checkSize(new Uint8Array(await request.arrayBuffer()).subarray(FIELDS_BYTES));
    const form = await request
      .formData()
      .catch(() =>
        Promise.reject(
          new HttpProblem(400, 'This address takes only the form on this page. Programs use POST /score.'),
        ),
      );
    const field = (name: string): string => String(form.get(name) ?? '');
    typed = field('text');
    const result = await scoreForm(form.get('file'), field, dependencies, game);
    return { typed, result, status: result.accepted ? 200 : 422 };
  } catch (error) {
    if (error instanceof HttpProblem) return { typed, result: error.message, status: error.status };
    throw error;
  }
}

async function scoreForm(
  file: unknown,
  field: (name: string) => string,
  dependencies: Call,
  game: string,
): Promise<Exclude<FormResult, string>> {
  const chosen = file instanceof File && file.name !== '' ? file : undefined;
  if (chosen && field('text').trim() !== '')
    throw new HttpProblem(400, 'There is both typed text and a file. Clear one of them.');
  const body = checkSize(chosen ? new Uint8Array(await chosen.arrayBuffer()) : new TextEncoder().encode(field('text')));
  const { league, player } = readParameters(
    { ...oneLeague, player: v.optional(playerName('')) },
    { league: field('league'), player: field('player') },
  );
  const hints = { game, player, fileName: chosen?.name.slice(0, 255) };

  if (field('action') !== 'record') {
    const result = await scoreBody({ body }, hints);
    dependencies.log.scored(result);
    return result.accepted ? buildReport(result) : result;
  }
  const access = await readToken(field('token').trim(), dependencies.token);
  if (!access)
    throw new HttpProblem(
      403,
      "The token is missing or wrong, so nothing was recorded. The league's secretary has it.",
    );
  // Sending the same form again, as a reload does, is then a repeat and not a second game.
  const id = createHash('sha256')
    .update(JSON.stringify([field('nonce'), league, game, player]))
    .update(body)
    .digest('hex')
    .slice(0, 32);
  const result = await submit({ ...dependencies, access }, { id, body: { body }, league, hints, ifInUse: 'keep' });
  return 'errors' in result ? result : result.report;
}
