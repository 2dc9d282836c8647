// Installs the package outside the checkout, from a tarball and from a git URL, and uses it as a stranger would.
// The git URL gives the last commit, not the working tree.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseEnv } from 'node:util';

Object.assign(process.env, parseEnv(readFileSync('scripts/offline.env', 'utf8')));
const scratch = mkdtempSync(join(tmpdir(), 'glibwon-package-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
const installed = (name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8')).version}`;

const tarball = join(
  scratch,
  run('.', 'npm', 'pack', '--silent', '--pack-destination', scratch).trim().split('\n').at(-1),
);
console.log(run('.', 'npx', 'publint', '--strict', tarball));

for (const [how, source] of Object.entries({ tarball, git: `git+${pathToFileURL(resolve('.'))}` })) {
  const user = join(scratch, how);
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{"private": true, "type": "module"}');
  cpSync('examples/team142.txt', join(user, 'team.txt'));
  cpSync('test/package/user', user, { recursive: true });
  const install = (...specs) =>
    run(user, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', '--loglevel=error', ...specs);

  install(source);
  assert.equal(existsSync(join(user, 'node_modules/aws-cdk-lib')), false, 'the command alone must not bring the CDK');
  assert.match(run(user, 'npx', 'glibwon', 'upload', 'team.txt'), /Team CSE 142 Total: 615.*Highscores:\n149 Chris/s);

  install(...['aws-cdk-lib', 'constructs', '@types/node'].map(installed));
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', '--types', 'node'];
  run(user, process.execPath, ...tsc, 'scoring.ts', 'app.ts');
  assert.equal(run(user, process.execPath, 'scoring.js'), '111 2\n111\nBrett\n');

  const types = run(user, process.execPath, 'app.js').split('\n');
  const count = (type) => types.filter((each) => each === type).length;
  assert.deepEqual(
    [count('AWS::DynamoDB::Table'), count('AWS::S3::Bucket'), count('AWS::ApiGatewayV2::Api')],
    [2, 4, 2],
  );
  console.log(`From the ${how}: the command, the library and the construct work.`);
  if (how === 'git') continue;

  // openapi-typescript needs the compiler's JavaScript API, which TypeScript 7 lacks, so it cannot be in our lockfile.
  install('openapi-typescript@7', 'openapi-fetch@0', 'typescript@5');
  const server = spawn(process.execPath, ['node_modules/glibwon/dist/cli/glibwon.js', 'serve', '--port', '0'], {
    cwd: user,
  });
  process.on('exit', () => server.kill());
  let printed = '';
  while (!printed.includes('Serving'))
    printed += await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
  server.stdout.resume();
  const [url] = /http:\S+/.exec(printed);
  writeFileSync(join(user, 'openapi.json'), await (await fetch(`${url}/openapi.json`)).text());
  run(user, 'npx', 'openapi-typescript', 'openapi.json', '--output', 'api.ts');
  run(user, 'npx', 'tsc', ...tsc.slice(1), '--skipLibCheck', 'client.ts');
  run(user, process.execPath, 'client.js');
  server.kill();
  await once(server, 'exit');
  console.log('A generated client compiles, and calls every route.');
}
