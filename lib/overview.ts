import { Duration, Stack } from 'aws-cdk-lib';
import {
  type Alarm,
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  LogQueryWidget,
  Metric,
} from 'aws-cdk-lib/aws-cloudwatch';
import { CfnQueryDefinition } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import { METRICS } from '../lambdas/shared/blueprint.ts';
import type { Storage } from './storage.ts';

const NEWEST_FIRST = ['sort @timestamp desc', 'limit 100'];

const RESULTS = [
  'fields @timestamp, league, game, source, team, total, result',
  'filter event = "recorded"',
  ...NEWEST_FIRST,
];
const REJECTIONS = [
  'fields @timestamp, source, errorCount, line, problem',
  'filter event = "rejected"',
  ...NEWEST_FIRST,
];
const ONE_PLAYER = [
  'fields @timestamp, @message',
  'filter @message like "== Recorded " and @message like "PLAYER: "',
  ...NEWEST_FIRST,
];

/** The dashboard and the saved Logs Insights queries. */
export class Overview extends Construct {
  constructor(scope: Construct, id: string, { table, log }: Storage, alarms: Alarm[]) {
    super(scope, id);
    const logGroupNames = [log.logGroupName];
    const count = (metricName: (typeof METRICS.names)[number]): Metric =>
      new Metric({
        namespace: METRICS.namespace,
        metricName,
        dimensionsMap: { [METRICS.dimension]: table.tableName },
        statistic: 'Sum',
        period: Duration.hours(1),
      });

    new Dashboard(this, 'Dashboard', {
      // Logs Insights bills for what it reads, so the view opens on one week.
      defaultInterval: Duration.days(7),
      widgets: [
        [new AlarmStatusWidget({ title: 'Alarms', alarms, width: 24, height: 2 })],
        [
          new GraphWidget({
            title: 'Volume',
            left: [count('Accepted'), count('Rejected'), count('Withdrawn')],
            right: [count('Games')],
            width: 24,
          }),
        ],
        [new LogQueryWidget({ title: 'Recent results', logGroupNames, queryLines: RESULTS, width: 24 })],
        [new LogQueryWidget({ title: 'Recent rejections', logGroupNames, queryLines: REJECTIONS, width: 24 })],
      ],
    });

    const save = (queryId: string, name: string, lines: string[]): void => {
      const folder = `${Stack.of(this).stackName}/${scope.node.id}`;
      new CfnQueryDefinition(this, queryId, {
        name: `${folder}/${name}`,
        logGroupNames,
        queryString: lines.join('\n| '),
      });
    };
    save('OnePlayer', 'Games of one player (replace PLAYER)', ONE_PLAYER);
    save('Rejections', 'Rejected files', REJECTIONS);
  }
}
