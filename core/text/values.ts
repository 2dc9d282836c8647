// Checks for the single values of a parameter, a rule or a JSON sheet. Each gives its remedy.
import * as v from 'valibot';
import { Fault } from './fault.ts';
import { formatNumber } from './format.ts';

/** A schema for text that a reader such as `readName` checks and converts. */
export function readBy<Value>(read: (text: string) => Value | Fault): v.GenericSchema<string, Value> {
  return v.pipe(
    v.string('Give it as text.'),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const value = read(dataset.value);
      if (!(value instanceof Fault)) return value;
      addIssue({ message: value.message });
      return NEVER;
    }),
  );
}

export function wholeNumber(least: number, most: number, step: 1 | 0.5 = 1): v.GenericSchema<number> {
  const remedy = `Give a whole ${step < 1 ? 'or half ' : ''}number from ${least} to ${formatNumber(most)}.`;
  const isOnStep = step < 1 ? v.multipleOf<number, number, string>(step, remedy) : v.integer<number, string>(remedy);
  return v.pipe(v.number(remedy), isOnStep, v.minValue(least, remedy), v.maxValue(most, remedy));
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<Choice> {
  return v.picklist(choices, `Choose from ${choices.join(', ')}.`);
}

/** The description goes into the OpenAPI document. */
export function described<In, Out>(schema: v.GenericSchema<In, Out>, description: string): v.GenericSchema<In, Out> {
  return v.pipe(schema, v.description(description));
}
