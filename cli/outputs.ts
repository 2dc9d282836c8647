import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { describeError, Failure } from './failure.ts';

const common = {
  ApiUrl: v.string(),
  UploadBucket: v.string(),
  ReportBucket: v.string(),
  TableName: v.string(),
  ResultsLogGroup: v.string(),
};
const local = v.object({ ...common, S3Endpoint: v.string(), DynamoEndpoint: v.string(), Token: v.string() });
const outputs = v.union([local, v.object({ ...common, TokenSecretArn: v.string() })]);

export const LOCAL_NAMES = {
  UploadBucket: 'glibwon-uploads',
  ReportBucket: 'glibwon-reports',
  TableName: 'glibwon',
  ResultsLogGroup: 'standard output',
};

export type LocalOutputs = v.InferOutput<typeof local>;
export type Outputs = v.InferOutput<typeof outputs>;

/** A deployed stack's outputs have the ARN of the token's secret, and never the token. */
export function isLocal(stack: Outputs): stack is LocalOutputs {
  return 'Token' in stack;
}

/** Reads what `cdk deploy --outputs-file` or `glibwon serve` wrote, whatever the stack is called. */
export async function readOutputs(file: string): Promise<Outputs> {
  const remedy = 'Give the file that npm run deploy wrote.';
  let stacks: Record<string, unknown>;
  try {
    stacks = { ...JSON.parse(await readFile(file, 'utf8')) };
  } catch (error) {
    throw new Failure(`Cannot read the outputs in ${file}: ${describeError(error)}. ${remedy}`);
  }
  const candidates = 'Glibwon' in stacks ? [stacks.Glibwon] : Object.values(stacks);
  const [only, second] = candidates.filter((each) => v.is(outputs, each));
  if (only && !second) return only;
  throw new Failure(`${file} does not hold the outputs of one glibwon stack. ${remedy}`);
}
