import { runSimulation } from '@cloud-copilot/iam-simulate';

const ACCOUNT = '123456789012';
export const SECRET_ARN = `arn:aws:secretsmanager:us-east-1:${ACCOUNT}:secret:token-AbCdEf`;
const TABLE_ARN = `arn:aws:dynamodb:us-east-1:${ACCOUNT}:table/scores`;

/** Each resource's Ref and ARN, were it deployed under the workbench's names. */
const DEPLOYED = [
  [/StorageTable/, 'scores', TABLE_ARN],
  [/StorageUploads/, 'uploads', 'arn:aws:s3:::uploads'],
  [/StorageReports/, 'reports', 'arn:aws:s3:::reports'],
  [/StorageResults/, 'results', `arn:aws:logs:us-east-1:${ACCOUNT}:log-group:results:*`],
  [/DeadLetters/, 'dead', `arn:aws:sqs:us-east-1:${ACCOUNT}:dead`],
  [/Token/, SECRET_ARN],
];

function resolved(value) {
  if (Array.isArray(value)) return value.map(resolved);
  if (typeof value !== 'object') return value;
  const deployed = (id) => DEPLOYED.find(([pattern]) => pattern.test(id));
  if (value.Ref) return deployed(value.Ref)[1];
  if (value['Fn::GetAtt']) return deployed(value['Fn::GetAtt'][0])[2];
  if (value['Fn::Join']) return resolved(value['Fn::Join'][1]).join(value['Fn::Join'][0]);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, resolved(inner)]));
}

/** A function as the template has it: its asset, its variables, and all that its role is granted. */
export function functionIn({ Resources }, name) {
  const all = Object.values(Resources);
  const { Properties, Metadata } = all.find((each) => each.Properties?.Description === `glibwon ${name}`);
  const [role] = Properties.Role['Fn::GetAtt'];
  const policies = all.filter(
    ({ Type, Properties }) => Type === 'AWS::IAM::Policy' && Properties.Roles.some(({ Ref }) => Ref === role),
  );
  return {
    asset: Metadata['aws:asset:path'],
    variables: resolved(Properties.Environment.Variables),
    role: Resources[role].Properties,
    statements: policies.flatMap((policy) => resolved(policy.Properties.PolicyDocument.Statement)),
  };
}

/** What IAM is asked when a recorded call is made. */
export function requestsOf({ service, name, input, bucket, key, status }) {
  if (service === 'secretsmanager') return [{ action: `${service}:${name}`, resource: input.SecretId }];
  if (service === 'dynamodb') {
    const resource =
      TABLE_ARN.replace(/scores$/, input.TableName) + (input.IndexName ? `/index/${input.IndexName}` : '');
    const leading = (input.Key ?? input.Item)?.pk.S;
    return [{ action: `${service}:${name}`, resource, context: leading && { 'dynamodb:LeadingKeys': [leading] } }];
  }
  const action = name.replace('Head', 'Get').replace(/^(Create|Complete)MultipartUpload$|^UploadPart$/, 'PutObject');
  const onObject = { action: `s3:${action}`, resource: `arn:aws:s3:::${bucket}/${key}` };
  // S3 admits that a key is missing only to those who may list the bucket.
  return status === 404 ? [onObject, { action: 's3:ListBucket', resource: `arn:aws:s3:::${bucket}` }] : [onObject];
}

export async function allows(Statement, { action, resource, context = {} }) {
  const answer = await runSimulation(
    {
      request: {
        principal: `arn:aws:iam::${ACCOUNT}:role/function`,
        action,
        resource: { resource, accountId: ACCOUNT },
        contextVariables: context,
      },
      identityPolicies: [{ name: 'role', policy: { Version: '2012-10-17', Statement } }],
      serviceControlPolicies: [],
      resourceControlPolicies: [],
    },
    {},
  );
  if (answer.resultType === 'error') throw new Error(JSON.stringify(answer.errors));
  return answer.overallResult === 'Allowed';
}
