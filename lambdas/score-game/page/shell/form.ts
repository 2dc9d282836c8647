// Reads the form that a request holds.
import { MiB } from '@glibwon/core/page';
import type { HonoRequest } from 'hono';
import { HttpProblem } from '../../http/problem.ts';
import { FORM_TOO_LARGE } from './form-size.ts';

export interface Form {
  fields: Record<string, string>;
  /** A field that was not sent is blank. */
  field(name: string): string;
  files: Pick<File, 'name' | 'size' | 'arrayBuffer'>[];
}

/** A form up to this size is read even if it will be refused, so that what was typed can be given back. */
const MOST_FORM_BYTES = MiB;

/** This is more than the desk's longest form has. */
const MOST_FIELDS = 5000;

export const EMPTY_FORM: Form = { fields: {}, field: () => '', files: [] };

export async function readForm(request: HonoRequest): Promise<Form> {
  const body = await request.arrayBuffer();
  if (body.byteLength > MOST_FORM_BYTES) throw new HttpProblem(413, FORM_TOO_LARGE);
  const data = await request.formData().catch(() => undefined);
  if (!data || [...data.keys()].length > MOST_FIELDS)
    throw new HttpProblem(400, 'This address takes only the form on this page. Programs use POST /score.');

  const texts = new Map([...data].filter((entry): entry is [string, string] => typeof entry[1] === 'string'));
  // A file input with nothing chosen still sends a file, which has no name.
  const files = data
    .getAll('file')
    .filter((file) => typeof file !== 'string')
    .filter(({ name }) => name !== '');
  return { fields: Object.fromEntries(texts), field: (name) => texts.get(name) ?? '', files };
}
