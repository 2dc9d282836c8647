import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';

// The SDK waits for ever by default. With these its three tries end well within the function's time.
const TIMEOUTS = { connectionTimeout: 2000, requestTimeout: 3000, socketTimeout: 3000, throwOnRequestTimeout: true };

export async function readSecret(arn: string): Promise<string> {
  const client = new SecretsManagerClient({ region: arn.split(':')[3], requestHandler: TIMEOUTS });
  try {
    const { SecretString } = await client.send(new GetSecretValueCommand({ SecretId: arn }));
    if (!SecretString?.trim()) throw new Error(`The secret ${arn} holds no token.`);
    return SecretString.trim();
  } finally {
    client.destroy();
  }
}
