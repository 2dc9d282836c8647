import { basename } from 'node:path';
import * as core from '@glibwon/core';
import { scoreFile } from '@glibwon/core/score';
import { readInput, tellFindings } from '../files.ts';
import { print, reportFailure, toJsonLine } from '../terminal.ts';

export async function score(files: string[], { json, ...hints }: core.Hints & { json?: boolean }): Promise<void> {
  let hasPrinted = false;
  /** A rules file among the arguments says how the dates of the later files are read. */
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
      const pieces = result.accepted ? core.streamReport(result) : [toJsonLine(result)];
      for (const piece of pieces) await print(piece);
    } else if (result.accepted) {
      if (hasPrinted) await print('\n');
      hasPrinted = true;
      for (const piece of result.text) await print(piece);
    }
  }
}

async function checkRules(file: string, bytes: Uint8Array, json: boolean | undefined): Promise<core.Rules | undefined> {
  const rules = await core.readRules(bytes, core.DEFAULT_LEAGUE);
  if ('errors' in rules) {
    tellFindings(file, rules);
    if (json) await print(toJsonLine(rules));
    return undefined;
  }
  await print(json ? toJsonLine({ accepted: true, rules }) : core.formatRules(rules));
  return rules;
}
