import { basename } from 'node:path';
import {
  DEFAULT_LEAGUE,
  describeNote,
  formatRules,
  type Hints,
  isRulesFile,
  readRules,
  scoreFile,
  streamReport,
} from '@glibwon/core';
import { readInput, tellFindings } from '../files.ts';
import { print, reportFailure } from '../terminal.ts';

export async function score(files: string[], { json, ...hints }: Hints & { json?: boolean }): Promise<void> {
  let printed = 0;
  for (const file of files) {
    const bytes = await readInput(file).catch((error) => reportFailure(file, error));
    if (!bytes) continue;
    const fileName = file === '-' ? undefined : basename(file);
    if (fileName && isRulesFile(fileName) && !('errors' in bytes)) {
      await checkRules(file, bytes, json);
      continue;
    }
    const result = 'errors' in bytes ? bytes : await scoreFile(bytes, { ...hints, fileName });
    tellFindings(file, result.accepted ? { ...result, notes: result.notes.map(describeNote) } : result);
    if (json) {
      for (const piece of result.accepted ? streamReport(result) : [`${JSON.stringify(result)}\n`]) await print(piece);
    } else if (result.accepted) {
      if (printed++ > 0) await print('\n');
      for (const piece of result.text) await print(piece);
    }
  }
}

async function checkRules(file: string, bytes: Uint8Array, json: boolean | undefined): Promise<void> {
  const rules = await readRules(bytes, DEFAULT_LEAGUE);
  if ('errors' in rules) tellFindings(file, rules);
  if (json) await print(`${JSON.stringify('errors' in rules ? rules : { accepted: true, rules })}\n`);
  else if (!('errors' in rules)) await print(formatRules(rules));
}
