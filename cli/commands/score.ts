import { basename } from 'node:path';
import { type Hints, jsonPieces, scoreFile } from '@glibwon/core';
import { readInput, tellFindings } from '../files.ts';
import { complain, print } from '../terminal.ts';

export async function score(files: string[], { json, ...hints }: Hints & { json?: boolean }): Promise<void> {
  let printed = 0;
  for (const file of files) {
    const bytes = await readInput(file).catch((error) => complain(file, error));
    if (!bytes) continue;
    const fileName = file === '-' ? undefined : basename(file);
    const result =
      'errors' in bytes ? bytes : await scoreFile(bytes, { ...hints, fileName, detail: json ? undefined : 'text' });
    tellFindings(file, result);
    if (json) {
      for (const piece of jsonPieces(result)) await print(piece);
    } else if (result.accepted) {
      if (printed++ > 0) await print('\n');
      await print(result.text);
    }
  }
}
