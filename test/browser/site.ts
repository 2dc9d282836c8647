// A browser on a workbench's page.
// CHROMIUM names the browser if it is not on the PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect } from 'vitest';

export const PHONE = { width: 360, height: 740 };

export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  const args = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];
  return chromium.launch({ executablePath, args });
}

/** Fails the test on any script error, breach of the content security policy, dialog or request to another host. */
export async function visit(browser, { outputs }, path, options) {
  const context = await browser.newContext({ viewport: PHONE, ...options });
  const page = await context.newPage();
  const complaints = [];
  page.setDefaultTimeout(20_000);
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message)).on('dialog', () => complaints.push('a dialog'));
  page.on('request', (request) => request.url().startsWith(outputs.ApiUrl) || complaints.push(request.url()));
  await page.goto(outputs.ApiUrl + path);
  return Object.assign(page, {
    /** Waits until the page says this. */
    says: (text, where = 'main') => expect.poll(() => page.locator(where).innerText()).toMatch(text),
    follow: (name) => page.getByRole('link', { name, exact: true }).first().click(),
    push: (name) => page.getByRole('button', { name, exact: true }).click(),
    async signIn(token) {
      await page.goto(`${outputs.ApiUrl}/view/sign-in#${token}`);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await page.waitForURL(({ pathname }) => pathname !== '/view/sign-in');
      await page.getByRole('button', { name: 'Sign out' }).waitFor();
    },
    /** No axe violation, nothing wider than the screen, and only a league's words. SCREENSHOTS=folder keeps a picture. */
    async isSound(name) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: name !== 'keypad' });
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate('axe.run({ preload: false })');
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`).join()).toBe('');
      expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
      expect(await page.locator('body').innerText()).not.toMatch(/\b(stack|id|body|undefined|null|NaN)\b/i);
    },
    [Symbol.asyncDispose]: () => context.close().then(() => expect(complaints).toEqual([])),
  });
}
