import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { VARIABLES } from './blueprint.ts';
import { cloudWatch, ResultsLog } from './log.ts';
import { Table } from './table/table.ts';

/** Read while the function loads, so that a missing one fails at start and not in the middle of a submission. */
export function variable(name: keyof typeof VARIABLES): string {
  const value = process.env[VARIABLES[name]];
  if (!value) throw new Error(`The environment variable ${VARIABLES[name]} is not set.`);
  return value;
}

/** What both functions are handed on AWS. Makes no network call. */
export function connectToAws(): { table: Table; log: ResultsLog; now: () => number } {
  // The SDK waits for ever by default; giving up early leaves time for its retry.
  const requestHandler = { connectionTimeout: 2000, requestTimeout: 5000, throwOnRequestTimeout: true };
  const table = new Table(new DynamoDBClient({ requestHandler }), variable('table'));
  return { table, log: new ResultsLog(cloudWatch, table.name), now: Date.now };
}
