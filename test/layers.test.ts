// What each part of the source may import.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const BASICS = ['core/limits.ts', 'core/schemas.ts'];
const READING = [...BASICS, 'core/text', 'core/input', 'core/games', 'core/sheet'];
const RUNNING = ['@glibwon/core', 'node', '@aws-sdk', 'package.json', 'lambdas/shared/blueprint.ts'];

/**
 * A file belongs to the longest row that holds it, and may import its own row and those listed. So a sub-folder that
 * is given a row is closed to all who do not list it, its parent too. A package with no row is open to all.
 */
const MAY_IMPORT = {
  'core/limits.ts': [],
  'core/schemas.ts': ['core/text', 'core/league'],
  'core/text': BASICS,
  'core/input': [...BASICS, 'core/text'],
  'core/games': [...BASICS, 'core/text', 'core/input'],
  'core/sheet': READING,
  'core/hall': READING,
  'core/league': [...READING, 'core/hall'],
  'core/report': [...READING, 'core/hall', 'core/league'],
  core: [...READING, 'core/hall', 'core/league', 'core/report'],
  'lambdas/shared/blueprint.ts': [],
  'lambdas/shared/table': RUNNING,
  'lambdas/shared': [...RUNNING, 'lambdas/shared/table'],
  // A view is a function of plain values, and can reach no table.
  'lambdas/score-game/page/views': ['@glibwon/core', 'lambdas'],
  lambdas: [...RUNNING, 'lambdas/shared', 'lambdas/score-game/page/views'],
  cli: [...RUNNING, 'lambdas', 'lambdas/shared'],
  lib: ['node', 'aws-cdk-lib', 'lambdas/shared/blueprint.ts'],
  // These have rows only so that they are closed.
  '@glibwon/core': [],
  '@aws-sdk': [],
  'aws-cdk-lib': [],
  node: [],
  'package.json': [],
};

const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`]([\w@.][^\s'"`]*)['"`]/g;

const findRow = (path) =>
  Object.keys(MAY_IMPORT)
    .filter((row) => `${path}/`.startsWith(`${row}/`))
    .sort((a, b) => b.length - a.length)[0];

function findWrongImports(file, source) {
  const own = findRow(file);
  return Array.from(source.matchAll(IMPORT), ([, name]) => name).filter((name) => {
    const isPath = name.startsWith('.');
    const row = findRow(isPath ? posix.join(file, '..', name) : isBuiltin(name) ? 'node' : name);
    return row ? row !== own && !MAY_IMPORT[own].includes(row) : isPath;
  });
}

test.each(['core', 'lambdas', 'lib', 'cli'])('%s imports only what the table allows', (folder) => {
  const files = readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.[cm]?[jt]sx?$/.test(file) && !file.includes('/node_modules/'));
  const wrong = files.flatMap((file) =>
    findWrongImports(file, readFileSync(file, 'utf8')).map((name) => `${file} may not import ${name}`),
  );
  expect(files).not.toEqual([]);
  expect(wrong).toEqual([]);
});

test.each([
  ['core/text/a.ts', "import {\n  a,\n} from '../input/lines.ts';"],
  ['core/games/boxes/a.ts', "import type { A } from '../../sheet/entry.ts';"],
  ['core/report/a.ts', "export * from '../score.ts';"],
  ['core/hall/a.ts', "type A = import('@glibwon/core').A;"],
  ['core/a.ts', "import 'fs';"],
  ['core/a.ts', "await import(\n  '@aws-sdk/client-s3'\n);"],
  ['lambdas/a.tsx', "import { a } from '../core/index.ts';"],
  ['lambdas/a.ts', "import { a } from '../test/support/samples.ts';"],
  ['lib/a.ts', "import { a } from '../lambdas/shared/submissions/log.ts';"],
  ['cli/a.ts', "require('aws-cdk-lib/aws-s3');"],
])('in %s, %j is caught', (file, source) => {
  expect(findWrongImports(file, source)).toHaveLength(1);
});
