// Fetches a season's items, and does nothing with them.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, paginateQuery } from '@aws-sdk/lib-dynamodb';

const client = DynamoDBDocumentClient.from(new DynamoDBClient());

export async function handler() {
  const query = {
    TableName: process.env.TABLE_NAME,
    IndexName: 'catalogue',
    KeyConditionExpression: 'shelf = :shelf AND begins_with(place, :league)',
    ExpressionAttributeValues: { ':shelf': 'submissions', ':league': 'tuesday' },
  };
  let count = 0;
  for await (const { Items } of paginateQuery({ client }, query)) count += Items.length;
  return { statusCode: 200, body: String(count) };
}
