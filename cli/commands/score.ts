import { basename } from 'node:path';
import * as core from '@glibwon/core';
import { scoreFile } from '@glibwon/core/score';
import { readInput, tellFindings } from '../files.ts';
import { print, reportFailure, toJsonLine } from '../terminal.ts';

export async function score(files: string[], { json, ...hints }: core.Hints & { json?: boolean }): Promise<void> {
  let printed = 0;
  let rules: core.Rules | undefined;
  const findDateOrder = async () => rules?.dates;
  for (const file of files) {
    const bytes = await readInput(file).catch((error) => reportFailure(file, error));
    if (!bytes) continue;
    const fileName = file === '-' ? undefined : basename(file);
    if (fileName && core.isRulesFile(fileName) && !('errors' in bytes)) {
      rules = await checkRules(file, bytes, json);
      continue;
    }
    const result = 'errors' in bytes ? bytes : await scoreFile(bytes, { ...hints, fileName, findDateOrder });
    tellFindings(file, result.accepted ? { ...result, notes: result.notes.map(core.describeNote) } : result);
    if (json) {
      for (const piece of result.accepted ? core.streamReport(result) : [toJsonLine(result)]) await print(piece);
    } else if (result.accepted) {
      if (printed++ > 0) await print('\n');
      for (const piece of result.text) await print(piece);
    }
  }
}

async function checkRules(file: string, bytes: Uint8Array, json: boolean | undefined): Promise<core.Rules | undefined> {
  const rules = await core.readRules(bytes, core.DEFAULT_LEAGUE);
  if ('errors' in rules) tellFindings(file, rules);
  if (json) await print(toJsonLine('errors' in rules ? rules : { accepted: true, rules }));
  else if (!('errors' in rules)) await print(core.formatRules(rules));
  return 'errors' in rules ? undefined : rules;
}
