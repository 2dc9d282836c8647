import { scoreText } from '@glibwon/core/score';
import { prepareSheet, record } from '../../lambdas/shared/submissions/submissions.ts';

/** A writer that does not play the season to find what it changes. */
export const withoutEffects = (store) => ({ ...store, addEffect: async (_, next) => next });

/** Records a sheet in the league that its key starts with. It is quicker than an upload, which would play the season. */
export async function store(bench, [key, text], door = 'upload') {
  const [league, ...path] = key.split('/');
  const origin = { door, source: door === 'api' ? path.join('-') : key };
  const { contents } = prepareSheet(origin, scoreText(text), { league });
  await record(withoutEffects(bench.dependencies), origin, contents, { kind: 'created' });
}
