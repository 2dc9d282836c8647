// The page's script and style. Each is named for its digest, so a browser keeps it for good.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { ROUTES } from '../../../shared/blueprint.ts';
import { HttpProblem } from '../../http/problem.ts';
import { defineRoute } from '../../http/route.ts';
import worker from '../captain/worker.browser.ts?bundle';
import script from '../main.browser.ts?bundle';
import style from '../main.css?bundle';

const FOR_GOOD = 'public, max-age=31536000, immutable';

function makeAsset(body: string, ending: string, type: string) {
  const name = `${createHash('sha256').update(body).digest('hex').slice(0, 16)}.${ending}`;
  const headers = { 'content-type': `${type}; charset=UTF-8`, 'cache-control': FOR_GOOD };
  return { name, body, headers: { ...headers, 'service-worker-allowed': ROUTES.pageTonight.path } };
}

const ASSETS = {
  script: makeAsset(script, 'js', 'text/javascript'),
  worker: makeAsset(worker, 'js', 'text/javascript'),
  style: makeAsset(style, 'css', 'text/css'),
};

const locate = ({ name }: { name: string }): string => ROUTES.pageAsset.path.replace('{name}', name);
export const ASSET_PATHS = {
  script: locate(ASSETS.script),
  worker: locate(ASSETS.worker),
  style: locate(ASSETS.style),
};

export const pageAsset = defineRoute({
  summary: "The page's script or style",
  parameters: { name: v.string() },
  text: 'a script or a stylesheet',
  problems: [404],
  async answer({ params }) {
    const asset = Object.values(ASSETS).find(({ name }) => name === params.name);
    if (!asset) throw new HttpProblem(404, 'The site has been updated. Reload the page.');
    return asset;
  },
});
