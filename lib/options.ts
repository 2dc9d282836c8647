import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { FUNCTIONS } from '../lambdas/shared/blueprint.ts';

export interface GlibwonProps {
  /** Asks for the token on every route, not only on those that write. Default: false. */
  readonly tokenOnEveryRoute?: boolean;
  /** Origins whose pages may call the API, such as `https://example.org`. Default: none. */
  readonly corsOrigins?: readonly string[];
  /** Requests a second, and the burst allowed above that. Default: 20 and 100. */
  readonly throttle?: { readonly rateLimit?: number; readonly burstLimit?: number };
  /** One of the periods that CloudWatch Logs offers. Default: 90. */
  readonly logRetentionDays?: number;
  /** Deletes the table, the buckets and the log with the stack. Default: false, which keeps them. */
  readonly removeDataOnDestroy?: boolean;
  /** Where alarms are sent. Default: nowhere. */
  readonly alarmEmail?: string;
  /** The memory of `score-upload`. More also buys CPU, which scores very large files sooner. Default: 512. */
  readonly uploadMemoryMiB?: number;
}

export interface Settings extends Required<Omit<GlibwonProps, 'throttle' | 'alarmEmail'>> {
  throttle: { rateLimit: number; burstLimit: number };
  alarmEmail: string | undefined;
}

type Rule = [remedy: string, holds: (value: unknown) => boolean];

const FLAG: Rule = ['true or false', (value) => typeof value === 'boolean'];
const PERIODS = Object.values(RetentionDays).filter((days) => typeof days === 'number');

const RULES: Record<keyof GlibwonProps, Rule> = {
  tokenOnEveryRoute: FLAG,
  corsOrigins: [
    'a list of origins with no path, such as ["https://example.org"]',
    (value) => Array.isArray(value) && value.every((origin) => /^(\*|https?:\/\/[^/]+|\$\{Token.*)$/.test(origin)),
  ],
  throttle: [
    'like {"rateLimit": 20, "burstLimit": 100}, with numbers above 0',
    (value) =>
      value instanceof Object &&
      Object.entries(value).every(([name, limit]) => /^(rate|burst)Limit$/.test(name) && Number(limit ?? 1) > 0),
  ],
  logRetentionDays: [`one of ${PERIODS.join(', ')}`, (value) => PERIODS.some((days) => days === value)],
  removeDataOnDestroy: FLAG,
  alarmEmail: ['an email address', (value) => typeof value === 'string' && /@|^\$\{Token/.test(value)],
  uploadMemoryMiB: [
    'a whole number from 128 to 10240',
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= 128 && value <= 10_240,
  ],
};

/** Fills in the defaults. Options may come from `cdk.json`, where no compiler would catch `"false"` or a typo. */
export function settingsFrom(props: GlibwonProps): Settings {
  for (const [name, value] of Object.entries(props)) {
    const [remedy, holds] = RULES[name as keyof GlibwonProps] ?? [];
    if (!holds) throw new Error(`glibwon has no option ${name}. Choose from ${Object.keys(RULES).join(', ')}.`);
    if (value !== undefined && !holds(value)) throw new Error(`The glibwon option ${name} must be ${remedy}.`);
  }
  return {
    tokenOnEveryRoute: props.tokenOnEveryRoute ?? false,
    corsOrigins: props.corsOrigins ?? [],
    throttle: { rateLimit: props.throttle?.rateLimit ?? 20, burstLimit: props.throttle?.burstLimit ?? 100 },
    logRetentionDays: props.logRetentionDays ?? RetentionDays.THREE_MONTHS,
    removeDataOnDestroy: props.removeDataOnDestroy ?? false,
    alarmEmail: props.alarmEmail,
    uploadMemoryMiB: props.uploadMemoryMiB ?? FUNCTIONS['score-upload'].memoryMiB,
  };
}
