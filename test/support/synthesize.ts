import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs the real app, with cdk.json's context, so the template validator and cdk-nag judge it too. */
export function synthesize(outdir, options = {}) {
  const { context } = JSON.parse(readFileSync('cdk.json', 'utf8'));
  const CDK_CONTEXT_JSON = JSON.stringify({ ...context, glibwon: options, 'aws:cdk:enable-asset-metadata': true });
  execFileSync(process.execPath, ['dist/lib/app.js'], {
    env: { ...process.env, CDK_OUTDIR: outdir, CDK_CONTEXT_JSON },
    stdio: 'pipe',
  });
  return JSON.parse(readFileSync(join(outdir, 'Glibwon.template.json'), 'utf8'));
}

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'glibwon-test-'));
  const assembly = join(scratch, 'assembly');
  provide('scratch', scratch);
  provide('assembly', assembly);
  provide('template', synthesize(assembly));
  return () => rmSync(scratch, { recursive: true, force: true });
}
