import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import * as v from 'valibot';
import { FUNCTIONS, THROTTLE } from '../lambdas/shared/blueprint.ts';

export interface GlibwonProps {
  /** Asks for the token on every route, not only on those that write. Default: false. */
  readonly tokenOnEveryRoute?: boolean;
  /** Origins whose pages may call the API, such as `https://example.org`. Default: none. */
  readonly corsOrigins?: readonly string[];
  /** Requests a second, and the burst allowed above that. Default: 12 and 100. */
  readonly throttle?: { readonly rateLimit?: number; readonly burstLimit?: number };
  /** One of the periods that CloudWatch Logs offers. Default: 90. */
  readonly logRetentionDays?: number;
  /** Deletes the table, the buckets and the log with the stack. Default: false, which keeps them. */
  readonly removeDataOnDestroy?: boolean;
  /** A CloudWatch dashboard. Past the free three in an account, it is most of an idle month's cost. Default: true. */
  readonly dashboard?: boolean;
  /** Where alarms are sent. Default: nowhere. */
  readonly alarmEmail?: string;
  /** The memory of `score-upload`. More also buys CPU, which scores very large files sooner. Default: 512. */
  readonly uploadMemoryMiB?: number;
  /** The memory of `score-game`. 1769 buys a whole core, which shows a first page sooner. Default: 512. */
  readonly apiMemoryMiB?: number;
}

const PERIODS = Object.values(RetentionDays).filter((days) => typeof days === 'number');
const flag = v.optional(v.boolean('true or false'), false);
// A value that is known only on deployment arrives as a CDK token, which these two patterns let through.
const origins = v.array(v.pipe(v.string(), v.regex(/^(\*|https?:\/\/[^/]+|\$\{Token.*)$/)));
const email = v.pipe(v.string(), v.regex(/@|^\$\{Token/));
const throttle = v.strictObject({
  rateLimit: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0)), THROTTLE.rateLimit),
  burstLimit: v.optional(v.pipe(v.number(), v.integer(), v.gtValue(0)), THROTTLE.burstLimit),
});
const THROTTLE_FORM = `like ${JSON.stringify(THROTTLE)}, with a rate above 0 and a burst that is a whole number above 0`;

function memoryOption(leastMiB: number, usualMiB: number) {
  const memory = v.pipe(v.number(), v.integer(), v.minValue(leastMiB), v.maxValue(10_240));
  return v.optional(v.message(memory, `a whole number from ${leastMiB} to 10240`), usualMiB);
}

/** Each message says what the option must be. */
const OPTIONS = {
  tokenOnEveryRoute: flag,
  corsOrigins: v.optional(v.message(origins, 'a list of origins with no path, such as ["https://example.org"]'), []),
  throttle: v.optional(v.message(throttle, THROTTLE_FORM), {}),
  logRetentionDays: v.optional(v.picklist(PERIODS, `one of ${PERIODS.join(', ')}`), RetentionDays.THREE_MONTHS),
  removeDataOnDestroy: flag,
  dashboard: v.optional(v.boolean('true or false'), true),
  alarmEmail: v.optional(v.message(email, 'an email address')),
  uploadMemoryMiB: memoryOption(128, FUNCTIONS['score-upload'].memoryMiB),
  // The limits on a season, and on the seasons that are kept, count on the usual memory.
  apiMemoryMiB: memoryOption(FUNCTIONS['score-game'].memoryMiB, FUNCTIONS['score-game'].memoryMiB),
} satisfies Record<keyof GlibwonProps, v.GenericSchema>;

export type Settings = v.InferOutput<v.StrictObjectSchema<typeof OPTIONS, undefined>>;

/** Fills in the defaults. Options may come from `cdk.json`, where no compiler would catch `"false"` or a typo. */
export function settingsFrom(props: GlibwonProps): Settings {
  const { success, output, issues } = v.safeParse(v.strictObject(OPTIONS), props);
  if (success) return output;
  const name = String(issues[0].path?.[0].key ?? props);
  if (Object.hasOwn(OPTIONS, name)) throw new Error(`The glibwon option ${name} must be ${issues[0].message}.`);
  throw new Error(`glibwon has no option ${name}. Choose from ${Object.keys(OPTIONS).join(', ')}.`);
}
