// The script, the service worker and the style, as they are bundled, must work on Safari 16.4.
// esbuild rewrites newer syntax, and tsconfig.browser.json refuses newer built-ins. These tests are for what passes both.
import { describe, expect, test } from 'vitest';
import { bundleForBrowser } from '../../../../../scripts/inline-bundle.mjs';

const bundle = (name) => bundleForBrowser(`lambdas/score-game/page/${name}`);

/** What a page like ours might reach for, and MDN's compatibility data gives to a later Safari. */
const NEWER_IN_SCRIPTS = {
  'a pattern with the v flag': /,"[dgimsy]*v[dgimsy]*"\)/,
  'a pattern with modifiers': /\(\?-?[ims][ims-]*:/,
  'a static method': /\b(AbortSignal\.any|URL\.(canParse|parse)|(Map|Object)\.groupBy|Promise\.(try|withResolvers))\b/,
  "a query's size": /searchParams\.size\b/,
  'a popover': /\.((show|hide|toggle)Popover|popover\w*)\b/,
  "a dialog's newer members": /\.(closedBy|requestClose|commandForElement)\b/,
  "an element's newer members": /\.(checkVisibility|getHTML|(set|parse)HTMLUnsafe|aria(Description|Notify))\b/,
  'a newer global': /\b(cookieStore|requestIdleCallback|startViewTransition|URLPattern|Temporal)\b/,
};

const NEWER_IN_STYLES = {
  'a function': /\b(light-dark|round|mod|rem|anchor|calc-size)\(|\(from /,
  'an at-rule': /@(scope|starting-style|view-transition|position-try)\b/,
  'a selector': /:(popover-open|user-invalid|user-valid|open|state)\b/,
  'a property': /[{;](text-wrap[\w-]*|field-sizing|scrollbar-[\w-]+|transition-behavior|backdrop-filter):/,
  'a block that centres its content': /display:block;[^}]*align-content:/,
};

function listUses(text, patterns) {
  return Object.entries(patterns).flatMap(([name, pattern]) => {
    const found = pattern.exec(text);
    return found ? `${name}: ${found[0]}` : [];
  });
}

describe.each(['main.browser.ts', 'worker.browser.ts'])('%s', (name) => {
  test('carries no library, and no code for a terminal', async () => {
    const [{ inputs }] = Object.values((await bundle(name)).metafile.outputs);
    const carried = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
    expect(carried).toContain(`lambdas/score-game/page/${name}`);
    expect(carried.filter((path) => /node_modules|core\/text\/(problems|table)\.ts|boxes/.test(path))).toEqual([]);
  });

  test('uses nothing newer than Safari 16.4', async () => {
    const [{ text }] = (await bundle(name)).outputFiles;
    expect(listUses(text, NEWER_IN_SCRIPTS)).toEqual([]);
  });
});

test('the style uses nothing newer than Safari 16.4', async () => {
  const [{ text }] = (await bundle('main.css')).outputFiles;
  expect(listUses(text, NEWER_IN_STYLES)).toEqual([]);
});

test("the check finds the pattern that a text table's library has", async () => {
  const [{ text }] = (await bundleForBrowser('core/text/table.ts')).outputFiles;
  expect(listUses(text, NEWER_IN_SCRIPTS)).toEqual([expect.stringContaining('the v flag')]);
});
