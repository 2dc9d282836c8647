// What a route is. Its checks, its handler's types and its OpenAPI description all come from this one definition.
import type { HonoRequest } from 'hono';
import type * as v from 'valibot';
import type { Access } from '../../shared/leagues/tokens.ts';
import type { ResultsLog } from '../../shared/submissions/log.ts';
import type { Table } from '../../shared/submissions/submissions.ts';
import type { TokenSource } from './access.ts';
import type { Checked } from './parameters.ts';
import type { ProblemStatus, ReplyLimit } from './problem.ts';
import type { REPLIES } from './replies.ts';

/** All that the API is given, on AWS and locally alike. It has no way to reach the buckets. */
export interface ApiDependencies {
  table: Table;
  log: ResultsLog;
  token: TokenSource;
  tokenOnEveryRoute: boolean;
  now(): number;
}

/** One request, with its parameters checked. */
export interface Call<Params = object> extends ApiDependencies {
  request: HonoRequest;
  params: Params;
  /** Only what the caller may see. */
  table: Table;
  /** What the caller's tokens open, in each league and season. A stranger has none. */
  signIns: Access[];
  /** The one of those that the route acts under. On a route that is open to all, it sets no limit. */
  access: Access;
  /** Whether the caller asked for text in place of JSON. */
  wantsText: boolean;
  /** One for each parameter that was ignored. */
  notes: string[];
  /** Holds the reply to a lower limit, even if it tells of a problem. */
  limitReply(limit: ReplyLimit): void;
}

export interface Answer<Json = object> {
  /** A string is sent as plain text, unless the headers say otherwise. */
  body: Json | string | null;
  status?: number;
  headers?: Record<string, string>;
  /** The version of the stored thing that the body shows. It goes in the ETag, which then serves for If-Match. */
  version?: string;
}

type ReplyName = keyof typeof REPLIES;

export interface Route<Parameters extends v.ObjectEntries = v.ObjectEntries, Reply extends ReplyName = ReplyName> {
  /** For the OpenAPI description, as are `reply`, `statuses`, `text` and `problems`. A page needs none of them. */
  summary?: string;
  /** A parameter is in the path if the path names it, a header if it starts with a capital, and otherwise in the query. */
  parameters: Parameters;
  body?: 'file' | 'rules' | 'privacy' | 'form';
  /** The JSON that it answers with. It is given by name, so that a cold start does not build every schema. */
  reply?: Reply;
  /** Default: 200. */
  statuses?: number[];
  /** What it answers with when asked for text. */
  text?: string;
  /** The refusals that it may give, beyond those of every route. */
  problems?: ProblemStatus[];
  /** Set if it heeds a league's token itself. Otherwise such a token must be for the route's `league` parameter. */
  doesOwnLeagueCheck?: true;
  answer(call: Call<Checked<Parameters>>): Promise<Answer<v.InferOutput<(typeof REPLIES)[Reply]>>>;
}

export function defineRoute<P extends v.ObjectEntries, Reply extends ReplyName = never>(route: Route<P, Reply>): Route {
  return route;
}
