import { GetSecretValueCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';

export async function readSecret(arn: string): Promise<string> {
  const client = new SecretsManagerClient({ region: arn.split(':')[3] });
  try {
    const { SecretString } = await client.send(new GetSecretValueCommand({ SecretId: arn }));
    if (!SecretString?.trim()) throw new Error(`The secret ${arn} holds no token.`);
    return SecretString.trim();
  } finally {
    client.destroy();
  }
}
