import { Duration, Stack } from 'aws-cdk-lib';
import * as cw from 'aws-cdk-lib/aws-cloudwatch';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { CfnQueryDefinition } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import { METRICS } from '../lambdas/shared/blueprint.ts';
import type { Storage } from './storage.ts';

function listNewest(fields: string, filter: string): string[] {
  return [`fields @timestamp, ${fields}`, filter, 'sort @timestamp desc', 'limit 100'];
}

// Users' text is in the log too, and Logs Insights reads fields from JSON anywhere in an event. So each query matches
// from the start of the event, which only our own code writes.
const jsonEvent = (name: string): string => `filter @message like /^\\{"event":"${name}"/`;
/** Lambda puts the time, the request id and the level in front of a readable event. */
const RECORDED_HEADING = /^\S+\s\S+\sINFO\s== Recorded /;

const RESULTS = listNewest('league, game, source, team, total, result', jsonEvent('recorded'));
const REJECTIONS = listNewest('source, errorCount, line, problem', jsonEvent('rejected'));
const ONE_PLAYER = listNewest('@message', `filter @message like ${RECORDED_HEADING} and @message like "PLAYER: "`);

/** The saved Logs Insights queries, and the dashboard. */
export class Overview extends Construct {
  readonly #storage: Storage;

  constructor(scope: Construct, storage: Storage) {
    super(scope, 'Overview');
    this.#storage = storage;
    const logGroupNames = [storage.log.logGroupName];
    const save = (queryId: string, title: string, lines: string[]): void => {
      const name = `${Stack.of(this).stackName}/${scope.node.id}/${title}`;
      new CfnQueryDefinition(this, queryId, { name, logGroupNames, queryString: lines.join('\n| ') });
    };
    save('OnePlayer', 'Games of one player (replace PLAYER)', ONE_PLAYER);
    save('Rejections', 'Rejected files', REJECTIONS);
  }

  addDashboard(alarms: cw.Alarm[], functions: Record<string, IFunction>): void {
    const { table, log } = this.#storage;
    const logGroupNames = [log.logGroupName];
    const dimensionsMap = { [METRICS.dimension]: table.tableName };
    const hourlySum = { namespace: METRICS.namespace, dimensionsMap, statistic: 'Sum', period: Duration.hours(1) };
    const count = (metricName: (typeof METRICS.names)[number]): cw.Metric =>
      new cw.Metric({ ...hourlySum, metricName });
    const outcomes = [count('Accepted'), count('Rejected'), count('Withdrawn')];
    const throttles = Object.entries(functions).map(([label, each]) => each.metricThrottles({ label }));
    const throttlesTitle = "Lambda throttles (past the account's limit on concurrent runs)";

    new cw.Dashboard(this, 'Dashboard', {
      // Logs Insights bills for what it reads, so the view opens on one week.
      defaultInterval: Duration.days(7),
      widgets: [
        [new cw.AlarmStatusWidget({ title: 'Alarms', alarms, width: 24, height: 2 })],
        [
          new cw.GraphWidget({ title: 'Volume', left: outcomes, right: [count('Games')], width: 12 }),
          new cw.GraphWidget({ title: throttlesTitle, left: throttles, width: 12 }),
        ],
        [new cw.LogQueryWidget({ title: 'Recent results', logGroupNames, queryLines: RESULTS, width: 24 })],
        [new cw.LogQueryWidget({ title: 'Recent rejections', logGroupNames, queryLines: REJECTIONS, width: 24 })],
      ],
    });
  }
}
