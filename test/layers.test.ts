// Imports run one way, types included, and each part of the source reaches only what its job needs.
import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const IMPORT = /\b(?:from|import|require)\s*\(?\s*['"`]([\w@.][^\s'"`]*)['"`]/g;

/** What a file imports: a path from the project's root, `node` for a built-in module, or a package's name. */
function listImports(file, source) {
  // A bundle is imported as text, for a browser to run.
  const names = Array.from(source.matchAll(IMPORT), ([, name]) => name).filter((name) => !name.endsWith('?bundle'));
  return names.map((name) => {
    if (name.startsWith('.')) return posix.join(file, '..', name);
    return isBuiltin(name) ? 'node' : name;
  });
}

const SOURCE = ['core', 'lambdas', 'lib', 'cli']
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((file) => /\.tsx?$/.test(file) && !file.includes('/node_modules/'));
const IMPORTS = SOURCE.flatMap((file) => listImports(file, readFileSync(file, 'utf8')).map((name) => [file, name]));

const BLUEPRINT = 'lambdas/shared/blueprint.ts';
const isView = (file) => file.startsWith('lambdas/score-game/page/') && !/routes\.tsx?$|\/shell\//.test(file);

/** Each says whether a file's import breaks the rule. */
const RULES = {
  'core has no I/O, and needs nothing else of ours': (file, name) =>
    file.startsWith('core/') && /^(node$|@aws-sdk|aws-cdk-lib|@glibwon|lambdas\/|lib\/|cli\/)/.test(name),
  'core is reached only through its entry points': (file, name) =>
    !file.startsWith('core/') && name.startsWith('core/'),
  'only the stack uses the CDK': (file, name) => !file.startsWith('lib/') && name.startsWith('aws-cdk-lib'),
  'the stack needs only the blueprint': (file, name) =>
    file.startsWith('lib/') && /^(@glibwon|@aws-sdk|lambdas\/|cli\/)/.test(name) && name !== BLUEPRINT,
  'the blueprint is only data': (file) => file === BLUEPRINT,
  "only the shared code knows the table's items": (file, name) =>
    !file.startsWith('lambdas/shared/') && name.startsWith('lambdas/shared/table/'),
  'a view cannot reach the table or the request': (file, name) =>
    isView(file) &&
    (/^(node$|lambdas\/shared\/|lambdas\/score-game\/(http|api)\/)/.test(name) || /routes\.tsx?$/.test(name)) &&
    name !== BLUEPRINT,
  'the source needs no test': (_, name) => name.startsWith('test/'),
};

test.each(Object.entries(RULES))('%s', (_, isBroken) => {
  expect(IMPORTS.filter(([file, name]) => isBroken(file, name))).toEqual([]);
});

test("no route reaches round the visitor's table to the whole one", () => {
  const routes = SOURCE.filter((file) => file.startsWith('lambdas/score-game/'));
  expect(routes.filter((file) => /table\.whole\b|\{ whole\b/.test(readFileSync(file, 'utf8')))).toEqual([]);
});

/** The files and folders that stand side by side and import each other, directly or by way of others. */
function findCircles(imports) {
  const needs = new Map();
  for (const [file, name] of imports.filter(([file, name]) => name !== file && /\.tsx?$/.test(name))) {
    const depth = 1 + file.split('/').findIndex((part, at) => part !== name.split('/')[at]);
    const [from, to] = [file, name].map((path) => path.split('/').slice(0, depth).join('/'));
    needs.set(from, new Set(needs.get(from)).add(to));
  }
  const circles = [];
  const done = new Set();
  const follow = (path) => {
    const last = path.at(-1);
    if (path.indexOf(last) < path.length - 1) return circles.push(path.slice(path.indexOf(last)).join(' > '));
    if (!done.has(last)) for (const next of needs.get(last) ?? []) follow([...path, next]);
    done.add(last);
  };
  for (const start of needs.keys()) follow([start]);
  return circles;
}

test('imports run one way, between files and between folders', () => {
  expect(IMPORTS.length).toBeGreaterThan(SOURCE.length);
  expect(findCircles(IMPORTS)).toEqual([]);
});

test('a circle between folders is found, even if it is only of types', () => {
  const sources = { 'core/a/x.ts': "import type { Y } from '../b/y.ts';", 'core/b/z.ts': "export * from '../a/w.ts';" };
  const imports = Object.entries(sources).flatMap(([file, text]) =>
    listImports(file, text).map((name) => [file, name]),
  );
  expect(findCircles(imports)).toEqual(['core/a > core/b > core/a']);
});
