import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file and folder that a build depends on. */
export function listSources() {
  const inFolders = ['core', 'lambdas', 'lib', 'cli', 'scripts'].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  );
  return ['package.json', 'package-lock.json', ...inFolders.sort()];
}

export function digestSources() {
  const hash = createHash('sha256');
  for (const path of listSources()) if (statSync(path).isFile()) hash.update(readFileSync(path));
  return hash.digest('base64url');
}
