import * as core from '@glibwon/core/page';
import { explainNoScores, readSeason } from '../../lambdas/shared/leagues/seasons.ts';
import { Failure } from '../failure.ts';
import { print, tell } from '../terminal.ts';
import { type SeasonOptions, withSeason } from '../with-stack.ts';

export function nextSeason(options: SeasonOptions): Promise<void> {
  return withSeason(options, async (table, query) => {
    const season = await readSeason(table, query);
    if (season.submissions.length === 0) throw new Failure(await explainNoScores(table, query));
    // With no title, the new league is called by its own name, and so can be told from this one.
    const { title: _, ...rules } = core.omitDefaults(core.makeNextRules(season, query));
    await print(await core.printRules(rules));
    tell('Save these rules as league.yaml, give them a title and a schedule, and upload them to a new league.');
  });
}
