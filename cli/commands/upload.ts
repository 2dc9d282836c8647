import { basename } from 'node:path';
import { describeList, formatTitledHall, isRulesFile, printable } from '@glibwon/core';
import { readHall } from '../../lambdas/shared/hall/top-ten.ts';
import { LeagueReader } from '../../lambdas/shared/leagues/seasons.ts';
import { activeSubmission, getListName, type Submission } from '../../lambdas/shared/submissions/submissions.ts';
import { type Connection, uploadCounts } from '../connection.ts';
import { Failure } from '../failure.ts';
import { tellFindings } from '../files.ts';
import { STORAGE_ERROR } from '../local/write-guard.ts';
import { print, reportFailure, tell } from '../terminal.ts';
import { type Destination, filesUnder, findKey, uploadFile } from '../uploading.ts';
import { type StackOptions, withStack } from '../with-stack.ts';

export async function upload(paths: string[], options: StackOptions & Destination): Promise<void> {
  // A league's rules may say how its sheets are read, so they go first.
  const found = await filesUnder(paths);
  const isRules = (file: string): boolean => isRulesFile(basename(file));
  const files = [...found.filter(isRules), ...found.filter((file) => !isRules(file))];
  if (files.length === 0) throw new Failure('There is nothing to upload.');

  await withStack(options, async (stack) => {
    /** The last submission to each hall of fame. */
    const latest = new Map<string, Submission>();
    // One by one, so that a tie always goes to the later file.
    for (const [done, file] of files.entries()) {
      const saved = await uploadOne(stack, file, options).catch((error) => {
        // The remaining files would all fail in the same way.
        if (error.name === STORAGE_ERROR) throw new Failure(`stopped at ${file}. ${error.message}`);
        reportFailure(file, error);
      });
      if (saved?.shortlist.best.length) latest.set(describeList(getListName(saved)), saved);
      if (files.length > 1) tell(`[${done + 1}/${files.length}] ${file}`);
    }
    const halls: string[] = [];
    for (const saved of latest.values()) {
      const reader = await LeagueReader.open(stack.table, saved.summary.league, saved);
      const list = getListName(saved);
      halls.push(formatTitledHall(list, await readHall(stack.table, list, { reader })));
    }
    await print(halls.join('\n'));
  });
}

async function uploadOne(stack: Connection, file: string, to: Destination): Promise<Submission | undefined> {
  const key = await findKey(stack, file, to);
  const isReplacement = await uploadCounts(stack, key);
  const result = await uploadFile(stack, file, key, to.player);
  const went = `Uploaded ${printable(`${file} to s3://${stack.buckets.uploads}/${key}`)}`;
  tellFindings(file, result);
  if (!result.accepted) {
    if ('message' in result) tell(`${went}, but it was rejected. ${result.message}`);
    return undefined;
  }
  const recap = 'recap' in result ? result.recap : undefined;
  const ending = recap || `${result.message}\n`;
  await print(`${went} (${isReplacement ? 'a replacement' : 'new'})\n\n${result.text}\n${ending}\n`);
  return activeSubmission(await stack.table.read({ door: 'upload', source: key }));
}
