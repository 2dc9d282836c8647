import * as core from '@glibwon/core/page';
import { readSeason, type SeasonQuery } from '../../lambdas/shared/seasons.ts';
import { Failure } from '../failure.ts';
import { print, toJsonLine } from '../terminal.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

type Options = StackOptions & SeasonQuery & Partial<core.SchedulePlan> & { format: 'text' | 'json' };

export async function schedule(options: Options): Promise<void> {
  const { teams, start, weeks, position, skip, format } = options;
  if ([teams, start, weeks, position, skip].every((flag) => flag === undefined)) {
    return withStack(options, async ({ table }) => {
      const found = core.makeSchedule(await readSeason(table, options));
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
  return withStack(options, async ({ table }) => {
    const known = core.listTeams(await readSeason(table, options));
    if (known.length === 0) throw new Failure(`League ${options.league} has no teams yet. Name them with --teams.`);
    await printPlan(known.map(({ name }) => name));
  });
}
