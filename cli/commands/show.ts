import { formatRules, formatScoresheets } from '@glibwon/core';
import { openRules } from '../../lambdas/shared/leagues/rules.ts';
import { activeRules, activeSubmission, isActive, readBack } from '../../lambdas/shared/submissions/submissions.ts';
import { Failure } from '../failure.ts';
import { tellFindings } from '../files.ts';
import { readRejection } from '../reports.ts';
import { print, tell, toJsonLine } from '../terminal.ts';
import { FAILURES_ONLY, type StackOptions, withStack } from '../with-stack.ts';

export function show(key: string, options: StackOptions & { api?: boolean; json?: boolean }): Promise<void> {
  return withStack(options, async (stack) => {
    const { table } = stack;
    const upload = options.api ? undefined : await table.read({ door: 'upload', source: key });
    const rejection = options.api ? undefined : await readRejection(stack, key);
    const isUpload = isActive(upload) || rejection !== undefined;
    const item = isUpload ? upload : await table.read({ door: 'api', source: key });
    const saved = activeSubmission(item);
    const rules = activeRules(item);
    if (rejection) {
      tellFindings(key, rejection);
      tell(`The latest file under this key was rejected. ${rejection.message}`);
    }
    if (saved) {
      const { report, announcement } = await readBack({ table, log: FAILURES_ONLY }, saved);
      await print(options.json ? toJsonLine(report) : formatScoresheets(report) + report.text + announcement.footer);
    } else if (rules) {
      const opened = openRules(rules);
      await print(options.json ? toJsonLine(opened) : formatRules(opened));
    } else if (rejection) {
      if (options.json) await print(toJsonLine(rejection));
    } else {
      throw new Failure(`Nothing is recorded under ${key}. glibwon list shows the keys and ids.`);
    }
  });
}
