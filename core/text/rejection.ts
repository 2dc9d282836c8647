// The JSON of a rejected file. Like schemas.ts, which re-exports it, this is imported only for its types while scoring.
import * as v from 'valibot';
import { ERROR_CODES } from './fault.ts';
import { described } from './values.ts';

const whole = v.pipe(v.number(), v.integer());
const text = v.string();

const problem = v.object({
  sheet: v.optional(described(text, "The workbook's tab.")),
  line: whole,
  column: described(whole, "In characters, from 1. In a workbook or JSON rounds, the cell's number."),
  code: v.picklist(ERROR_CODES),
  message: text,
  excerpt: v.optional(described(text, 'The line or cell, escaped and cut short.')),
  caret: v.optional(described(whole, 'How many terminal cells of the excerpt come before the mistake.')),
});

export const rejection = v.object({
  accepted: v.literal(false),
  errors: described(v.array(problem), 'The first 100.'),
  moreErrors: v.optional(described(whole, 'The count of the rest, if any.')),
});

export interface Problem extends v.InferOutput<typeof problem> {}
export interface Rejection extends v.InferOutput<typeof rejection> {}
