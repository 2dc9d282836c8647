import * as core from '@glibwon/core/page';
import { readSeason } from '../../lambdas/shared/leagues/seasons.ts';
import { Failure } from '../failure.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type SeasonOptions, withSeason } from '../with-stack.ts';

type Options = SeasonOptions & Partial<core.SchedulePlan> & { format: 'text' | 'json' };

export async function schedule(options: Options): Promise<void> {
  const { teams, start, weeks, position, skip, format } = options;
  if ([teams, start, weeks, position, skip].every((flag) => flag === undefined)) {
    return withSeason(options, async (table, query) => {
      const found = core.makeSchedule(await readSeason(table, query));
      await print(format === 'json' ? toJsonLine(found) : core.formatSchedule(found));
    });
  }
  if (!start || !weeks) throw new Failure('A new schedule needs both --start and --weeks.', 2);
  const printPlan = async (names: string[]): Promise<void> => {
    const planned = core.planSchedule({ teams: names, start, weeks, position, skip });
    if (planned instanceof core.Fault) throw new Failure(planned.message, 2);
    await print(format === 'json' ? toJsonLine({ schedule: planned }) : await core.printRules({ schedule: planned }));
  };
  if (teams) return printPlan(teams);
  return withSeason(options, async (table, query) => {
    const known = core.listTeams(await readSeason(table, query));
    if (known.length === 0) throw new Failure(`League ${options.league} has no teams yet. Name them with --teams.`);
    await printPlan(known.map(({ name }) => name));
  });
}
