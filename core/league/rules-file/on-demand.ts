// Reaches yaml.ts through `import()`, so that the YAML parser is loaded only when there are rules to read or print.

import type { Rejection } from '../../schemas.ts';
import { formatNight } from '../rules/night-names.ts';
import type { Rules } from '../rules/rule-book.ts';
import type { RulesMistake } from './yaml.ts';

export async function readRules(bytes: Uint8Array, league: string): Promise<Rules | Rejection> {
  return (await import('./yaml.ts')).readRulesFile(bytes, league);
}

/** For the desk's forms, so a mistake has the page's form of a date. */
export async function checkRules(written: object): Promise<Rules | RulesMistake[]> {
  return (await import('./yaml.ts')).checkRuleBook(written, formatNight);
}

export async function printRules(keys: Partial<Rules>): Promise<string> {
  return (await import('./yaml.ts')).printRulesFile(keys);
}
