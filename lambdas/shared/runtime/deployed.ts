import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { VARIABLES } from '../blueprint.ts';
import { cloudWatch, ResultsLog } from '../submissions/log.ts';
import { Table } from '../table/table.ts';

/** Read while the function loads, so that a missing one fails at start and not in the middle of a submission. */
export function variable(name: keyof typeof VARIABLES): string {
  const value = process.env[VARIABLES[name]];
  if (!value) throw new Error(`The environment variable ${VARIABLES[name]} is not set.`);
  return value;
}

/** What both functions are handed on AWS. Makes no network call. */
export function connectToAws(): { table: Table; log: ResultsLog; now: () => number } {
  // The SDK waits for ever by default. With these, its four tries of a stalled call take 6 of the API's 25 seconds.
  const requestHandler = { requestTimeout: 1500, socketTimeout: 1500, throwOnRequestTimeout: true };
  const table = new Table(new DynamoDBClient({ requestHandler }), variable('table'));
  return { table, log: new ResultsLog(cloudWatch, table.name), now: Date.now };
}
