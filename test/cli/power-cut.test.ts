// No power is cut here. The system calls of a real server show what a cut could lose at each moment.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { DeleteObjectCommand, PutObjectCommand } from '@aws-sdk/client-s3';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { connect } from '../../cli/connection.ts';
import { sheet } from '../support/samples.ts';
import { folder } from '../support/scratch.ts';

const CALLS = '/^(p?write(v|64)?|f(data)?sync|open(at)?|mkdir(at)?|rename(at2?)?|unlink(at)?)$';
/** LevelDB's lock, its messages about itself, and a first manifest that it replaces as it opens. */
const NOT_DATA = /\/(LOCK|LOG|LOG\.old|MANIFEST-000001)$/;

const until = (check) => vi.waitFor(check, { timeout: 60_000 });

/** Runs `glibwon serve` for as long as `use` takes, and gives the system calls that it made. */
async function trace(data, use, signal = 'SIGTERM') {
  const file = join(folder(), 'trace');
  // With -D the child is the server itself. Calls made through io_uring would not be seen.
  const options = ['-D', '-f', '-z', '-y', '-s200', `-etrace=${CALLS}`, '-EUV_USE_IO_URING=0', '-o', file];
  const command = [process.execPath, 'dist/cli/glibwon.js', 'serve', '--port', '0', '--data', data];
  const child = spawn('strace', [...options, ...command]);
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  try {
    await until(() => expect(output).toContain('--endpoint-url'));
    const stack = connect(JSON.parse(readFileSync(join(data, 'outputs.json'), 'utf8')).Glibwon);
    await use(stack).finally(stack.close);
  } finally {
    child.kill(signal);
    await ended;
  }
  return readFileSync(file, 'utf8').split('\n');
}

/** Each write, removal and reply, with the files and folders under `root` that were not synced just before it. */
function replay(calls, root) {
  const unsynced = new Set();
  const steps = [];
  const change = (path) => path.startsWith(root) && !NOT_DATA.test(path) && unsynced.add(path);
  for (const line of calls) {
    const [, call = '', opened, named] = /^\d+ +(\w+)\((?:\d+<(.*?)>|.*?"(.*?)")/.exec(line) ?? [];
    const path = opened ?? named ?? '';
    const step = (kind) =>
      steps.push({ kind, path, line, unsynced: [...unsynced].map((each) => relative(root, each) || '.') });
    if (call.includes('write') && line.includes('"HTTP/1.1 2')) step('reply');
    else if (call.includes('write') && line.includes('Serving http')) step('ready');
    else if (!path.startsWith(root) || NOT_DATA.test(path)) continue;
    else if (call.includes('sync')) unsynced.delete(path);
    else if (call.includes('unlink')) step('removal');
    else if (call.includes('write')) step('write') && change(path);
    else if (call.includes('rename')) step('rename') && change(dirname(path));
    else if (call.includes('mkdir') || line.includes('O_CREAT')) change(dirname(path));
  }
  return { steps, left: [...unsynced] };
}

describe.runIf(spawnSync('strace', ['-V']).status === 0)('a power cut would find', () => {
  const root = realpathSync(folder());
  const data = join(root, 'new', 'data');
  let first;
  let afterCrash;
  const find = (kind, pattern = /./) => first.steps.filter((step) => step.kind === kind && pattern.test(step.line));
  const unsyncedAt = (steps) => steps.map(({ unsynced }) => unsynced);

  beforeAll(async () => {
    const write = async ({ outputs, buckets }) => {
      const headers = { authorization: `Bearer ${outputs.Token}` };
      const reply = await fetch(`${outputs.ApiUrl}/games`, { method: 'POST', body: sheet(5), headers });
      await fetch(outputs.ApiUrl + reply.headers.get('location'), { method: 'DELETE', headers });
      // Nothing watches the report bucket, so these writes overlap no others.
      const object = { Bucket: outputs.ReportBucket, Key: 'a.txt' };
      for (const Body of ['old', 'new']) await buckets.s3.send(new PutObjectCommand({ ...object, Body }));
      await buckets.s3.send(new DeleteObjectCommand(object));
      await buckets.s3.send(new PutObjectCommand({ Bucket: outputs.UploadBucket, Key: 'b.txt', Body: sheet(6) }));
      await until(async () => expect((await fetch(`${outputs.ApiUrl}/uploads?key=b.txt`)).status).toBe(200));
    };
    first = replay(await trace(data, write, 'SIGKILL'), root);
    afterCrash = replay(await trace(data, async () => {}), root);
  });

  test('the new folders and the token, once the stack invites requests', () => {
    expect(unsyncedAt(find('ready'))).toEqual([[]]);
    expect(find('rename', /token\.new/)).toMatchObject([{ unsynced: ['new/data'] }]);
  });

  test('every write that the API or S3 has acknowledged', () => {
    const fromApi = find('reply', /HTTP\/1\.1 20[14]/);
    const puts = find('reply', /200 OK\\r\\netag/).slice(0, 3);
    expect(unsyncedAt([...fromApi, ...puts])).toEqual([[], [], [], [], [], []]);
  });

  test("an object's body before the ledger names it", () => {
    expect(unsyncedAt(find('write', /ledger\/.*object\//).slice(0, 4))).toEqual([[], [], [], []]);
  });

  test('an old body for as long as the ledger names it', () => {
    const order = first.steps.filter(({ kind, line }) =>
      kind === 'removal' ? line.includes('/objects/') : /ledger\/.*object\/.*a\.txt/.test(line),
    );
    expect(order.map(({ kind }) => kind)).toEqual(['write', 'write', 'removal', 'write', 'removal']);
    expect(unsyncedAt(find('removal', /\/objects\//))).toEqual([[], []]);
  });

  test('the mark of a running stack before anything in the table', () => {
    const [mark] = find('write', /ledger\/.*running/);
    const [table] = find('write', /\/table\//);
    expect(first.steps.indexOf(table)).toBeGreaterThan(first.steps.indexOf(mark));
    expect(table.unsynced).toEqual(['new/data/table']);
  });

  test('the indexes that were rebuilt after a crash, before that mark is removed', () => {
    const marks = afterCrash.steps.filter(({ line }) => /ledger\/\d+\.log.*running/.test(line));
    expect(marks).toHaveLength(2);
    expect([marks[1].unsynced, afterCrash.left]).toEqual([[], []]);
  });
});
