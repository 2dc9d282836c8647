import type { html } from 'hono/html';
import type * as v from 'valibot';
import type { pageQuery } from '../parameters.ts';

/** Everything interpolated into `html` is escaped, so a name can only ever be text. */
export type Html = ReturnType<typeof html>;

/** What the page is showing. It is all in the address, so every view has a link to share. */
export type View = v.InferOutput<typeof pageQuery>;

export function linkTo(view: Partial<View> & { format?: string }, path = '/'): string {
  const given = Object.entries(view).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}
