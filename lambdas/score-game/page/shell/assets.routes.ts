// Serves the page's scripts and style. Each is named for its digest, so a browser can keep it for good.
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { ROUTES } from '../../../shared/blueprint.ts';
import { HttpProblem } from '../../http/problem.ts';
import { defineRoute } from '../../http/route.ts';
import script from '../main.browser.ts?bundle';
import style from '../main.css?bundle';
import worker from '../worker.browser.ts?bundle';

function makeAsset(body: string, extension: string, type: string) {
  const digest = createHash('sha256').update(body).digest('hex').slice(0, 16);
  const headers = {
    'content-type': `${type}; charset=UTF-8`,
    'cache-control': 'public, max-age=31536000, immutable',
    'service-worker-allowed': ROUTES.pageTonight.path,
  };
  return { name: `${digest}.${extension}`, body, headers };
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
  parameters: { name: v.string() },
  async answer({ params }) {
    const asset = Object.values(ASSETS).find(({ name }) => name === params.name);
    if (!asset) throw new HttpProblem(404, 'The site has been updated. Reload the page.');
    return asset;
  },
});
