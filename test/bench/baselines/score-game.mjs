// Only the function's own client.
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, GetCommand, PutCommand, QueryCommand } from '@aws-sdk/lib-dynamodb';

export const handler = [DynamoDBDocumentClient.from(new DynamoDBClient()), GetCommand, PutCommand, QueryCommand];
