import type { Report } from '@glibwon/core';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';

export function wantsText(c: Context): boolean {
  c.header('vary', 'accept');
  const supports = ['application/json', 'text/plain'];
  return accepts(c, { header: 'Accept', supports, default: 'application/json' }) === 'text/plain';
}

export function reportReply(c: Context, report: Report, status: 200 | 201 = 200): Response {
  return wantsText(c) ? c.text(report.text, status) : c.json(report, status);
}
