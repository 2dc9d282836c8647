import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fillInGame, type SeasonQuery } from '../lambdas/shared/leagues/seasons.ts';
import type { LogSink } from '../lambdas/shared/submissions/log.ts';
import type { Table } from '../lambdas/shared/submissions/submissions.ts';
import { type Connection, connect } from './connection.ts';
import { describeError } from './failure.ts';
import { FolderInUse, outputsFile } from './local/data-folder.ts';
import { startLocalStack } from './local/stack.ts';
import { isLocal, readOutputs } from './outputs.ts';
import { tell } from './terminal.ts';

export type StackOptions = { data: string; outputs?: string };

/** For a command that prints its own results. */
export const FAILURES_ONLY: LogSink = {
  readable() {},
  structured() {},
  failure(error) {
    const cause = error instanceof Error ? error.cause : undefined;
    tell(cause ? `${describeError(error)}: ${describeError(cause)}` : describeError(error));
  },
};

const PATIENCE_MS = 60_000;

/** Runs a command on the deployed stack, on the one serving the data folder, or on one started just for it. */
export async function withStack(options: StackOptions, command: (stack: Connection) => Promise<void>): Promise<void> {
  const connection = await findStack(options);
  await command(connection).finally(connection.close);
}

async function findStack({ data, outputs }: StackOptions): Promise<Connection> {
  if (outputs) return attach(outputs);
  const deadline = Date.now() + PATIENCE_MS;
  for (let tries = 1; ; tries++) {
    try {
      return await startForCommand(data);
    } catch (error) {
      if (!(error instanceof FolderInUse) || Date.now() > deadline) throw error;
      // Only `serve` writes its outputs. Any other holder is a command that will soon be done.
      if (existsSync(outputsFile(data))) return attach(outputsFile(data));
      if (tries === 1) tell(`Waiting for another glibwon command to finish with ${data}...`);
      await sleep(100);
    }
  }
}

async function startForCommand(data: string): Promise<Connection> {
  const stack = await startLocalStack({ data, port: 0, sink: FAILURES_ONLY });
  tell(`Using the local data in ${data}`);
  try {
    await stack.idle();
  } catch (error) {
    await stack.stop();
    throw error;
  }
  return { ...stack.connection, close: stack.stop };
}

async function attach(file: string): Promise<Connection> {
  const outputs = await readOutputs(file);
  tell(`Using the ${isLocal(outputs) ? 'local' : 'AWS'} stack at ${outputs.ApiUrl}, from ${file}`);
  return connect(outputs);
}

export type SeasonOptions = StackOptions & { league: string; game?: string };

/** For a command that reads one season. It fills in the game, if none was named. */
export function withSeason<Options extends SeasonOptions>(
  options: Options,
  work: (table: Table, query: Options & SeasonQuery) => Promise<void>,
): Promise<void> {
  return withStack(options, async ({ table }) => work(table, await fillInGame(table, options)));
}
