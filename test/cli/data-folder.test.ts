import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PutObjectCommand } from '@aws-sdk/client-s3';
import { Level } from 'level';
import { beforeAll, describe, expect, test } from 'vitest';
import { claimFolder } from '../../cli/local/data-folder.ts';
import { glibwon, serve, start } from '../support/command.ts';
import { count, sheet } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';
import { THOROUGH } from '../support/thorough.ts';

const filesIn = (path, ending = '') =>
  readdirSync(path, { recursive: true })
    .map((name) => join(path, name))
    .filter((file) => file.endsWith(ending) && statSync(file).isFile());

describe('a damaged folder', () => {
  const sound = folder();
  beforeAll(async () => {
    await glibwon(['upload', 'examples/team142.txt', '--data', sound]);
    // The second start moves the journal's records into .ldb files.
    await glibwon(['upload', 'examples/tenpin.txt', '--data', sound]);
  });
  const remove = (part) => (data) => rmSync(join(data, part), { recursive: true });
  const each = (part, ending, harm) => (data) => filesIn(join(data, part), ending).map((file) => harm(file));
  const cut = (file) => truncateSync(file, 20);
  // LOG and LOG.old are LevelDB's messages about itself.
  const contents = (data) =>
    filesIn(data).flatMap((file) => (basename(file).startsWith('LOG') ? [] : [[file, readFileSync(file, 'hex')]]));

  test.each([
    ['table/CURRENT is missing', remove('table/CURRENT')],
    ['ledger/CURRENT is missing', remove('ledger/CURRENT')],
    ['table/ is missing', remove('table')],
    ['ledger/ is missing', remove('ledger')],
    ['the .log file in table/ is missing', each('table', '.log', rmSync)],
    ['table/ cannot be read', each('table', '.ldb', cut)],
    ['table/ cannot be read', each('table', '.ldb', rmSync)],
    ['ledger/ cannot be read', each('ledger', '.ldb', cut)],
    ['ledger/ has lost its latest records', each('ledger', '.log', cut)],
    ['is missing or cut short', remove('objects')],
    ['is missing or cut short', each('objects', '', cut)],
  ])('is refused and left as it is: %s', async (damage, harm) => {
    const data = folder();
    cpSync(sound, data, { recursive: true });
    harm(data);
    const before = contents(data);
    const { status, stdout, stderr } = await glibwon(['reconcile', '--data', data]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(new RegExp(`^glibwon: .* is damaged: .*${damage}.*Restore it from a copy.*\n$`));
    expect(contents(data)).toEqual(before);
  });
});

test('a lost report is no damage, and reconcile writes it again', async () => {
  const data = folder();
  await glibwon(['upload', 'examples/team142.txt', '--data', data]);
  const reports = () =>
    filesIn(join(data, 'objects')).filter((file) => readFileSync(file, 'utf8').includes('Congratulations'));
  for (const file of reports()) rmSync(file);
  expect([(await glibwon(['reconcile', '--data', data])).status, reports().length]).toEqual([0, 2]);
});

test('a first start that was cut short while it made the table is finished by the next', async () => {
  const data = folder();
  await (await claimFolder(data)).close();
  const store = new Level(join(data, 'table'), { valueEncoding: 'json' });
  await store.put('table~glibwon', { TableName: 'glibwon', TableStatus: 'CREATING' });
  await store.close();
  expect((await glibwon(['upload', 'examples/team142.txt', '--data', data])).stdout).toContain('149 Chris');
});

// A limit on the size of a process's files tears a write as a full disk does, and needs no root.
describe.runIf(THOROUGH && spawnSync('prlimit', ['--version']).status === 0)('when a write fails', () => {
  const limitFiles = (pid, bytes) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  const viaApi = async (stack, n) => (await stack.api('PUT', `/games/${n}`, sheet(n))).status;
  const viaS3 = (stack, n) =>
    stack.buckets.s3.send(new PutObjectCommand({ Bucket: stack.buckets.uploads, Key: String(n), Body: sheet(n) })).then(
      () => 201,
      (error) => error.$metadata.httpStatusCode,
    );

  test.each([
    ['table', viaApi],
    ['ledger', viaS3],
  ])('in the %s, nothing more is acknowledged, and all that was survives', async (part, send) => {
    const data = folder();
    await using stack = await serve(data);
    expect(await viaApi(stack, 1)).toBe(201);
    limitFiles(stack.pid, statSync(filesIn(join(data, part), '.log')[0]).size + 100);
    expect(await send(stack, 2)).toBe(507);
    limitFiles(stack.pid, 'unlimited');
    expect(await Promise.all(count(4, 3).map((n) => (n % 2 ? viaApi : viaS3)(stack, n)))).toEqual([507, 507, 507, 507]);

    const upload = await glibwon(['upload', 'examples/team142.txt', 'examples/tenpin.txt', '--data', data]);
    expect(upload).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/\nglibwon: stopped at examples\/team142.txt. Cannot save.*\n$/),
    });
    expect((await stack.stop()).stderr).toMatch(/^glibwon: Cannot save to .*Free some space.*\n$/);

    await using again = await serve(data);
    expect([await viaApi(again, 7), await viaS3(again, 8)]).toEqual([201, 201]);
    await again.stop();
    expect((await glibwon(['top', '--format', 'highscores', '--data', data])).stdout).toBe('8=P8\n7=P7\n1=P1\n');
  });

  test('after an upload was acknowledged, upload says so at once, and the next start scores the file', async () => {
    const data = folder();
    await using stack = await serve(data);
    for (const n of count(3)) await viaApi(stack, n);
    limitFiles(stack.pid, statSync(filesIn(join(data, 'table'), '.log')[0]).size + 100);
    expect(await glibwon(['upload', 'examples/team142.txt', '--data', data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot save'),
    });
    await stack.stop();
    expect((await glibwon(['top', '--data', data])).stdout).toContain('149 Chris');
  });
});

test('a command that must wait for another says so at once', async () => {
  const data = folder();
  const held = await claimFolder(data);
  const { run, ended } = start(['top', '--data', data]);
  await expect.poll(() => run.stderr).toContain('Waiting for another glibwon command');
  await held.close();
  expect(await ended).toMatchObject({ status: 0, stdout: 'Highscores:\nnone available yet\n' });
});
