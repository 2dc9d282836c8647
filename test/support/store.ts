import { scoreText } from '@glibwon/core/score';
import { prepareSheet, record } from '../../lambdas/shared/submissions/submissions.ts';

/** Records a sheet in the league that its key starts with. It is quicker than an upload, which would play the season. */
export async function store(bench, [key, text], door = 'upload') {
  const [league, ...path] = key.split('/');
  const origin = { door, source: door === 'api' ? path.join('-') : key };
  const { contents } = prepareSheet(origin, scoreText(text), { league });
  await record(bench.dependencies, origin, contents, { kind: 'created' });
}
