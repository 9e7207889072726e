import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import escapeHtml from 'escape-html';
import { type NextFunction, type Request, type Response, Router } from 'express';
import serveCompressed from 'express-static-gzip';
import { lanHostnameFor, publicUrlOf, type Site, siteUrl } from './site-url.ts';

const BASE_TAG = '<base href="/" />';

/** The page and its files. The page is the same for every room, so loading it tells and changes nothing. */
export function pageRoutes(webRoot: string, settings: Site): Router {
  const router = Router();
  const sendPage = async (request: Request, response: Response): Promise<void> => {
    const page = await readFile(join(webRoot, pageFor(request, await readdir(webRoot))), 'utf8');
    const tags = headTags(request, settings) + (response.statusCode === 404 ? '<meta name="not-found" />' : '');
    response
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .send(page.replace(BASE_TAG, () => tags));
  };
  /** A browser's address bar gets the page, which reads a code out of whatever a chat app has done to an invite. */
  const sendPageAnyway = (request: Request, response: Response, otherwise: () => void): Promise<void> | void => {
    const isPerson = request.method === 'GET' && request.accepts('json', 'html') === 'html';
    if (!isPerson || /^\/(api|assets)\//.test(request.path)) return otherwise();
    return sendPage(request, response.status(/^\/[rw]\//i.test(request.path) ? 200 : 404));
  };
  router.get(
    ['/', '/r{/:code}', '/w{/:key}', '/w/:key/replay/:match', '/daily', '/p/:seed', '/carry', '/march'],
    sendPage,
  );
  const prefix = settings.publicUrl?.pathname ?? '/';
  router.use((request, response, next) => (`${request.path}/` === prefix ? response.redirect(prefix) : next()));
  // Matching a parameter has Express refuse a malformed path, which the file server would answer in plain text.
  router.all('/*path', (_request, _response, next) => next());
  // Their names change with their content.
  const forever = { immutable: true, maxAge: '1y' };
  const brotli = { enableBrotli: true, orderPreference: ['br'] };
  router.use('/assets', serveCompressed(join(webRoot, 'assets'), { index: false, ...brotli, serveStatic: forever }));
  router.get('/service-worker.js', serveCompressed(webRoot, { index: false, serveStatic: { maxAge: 0 } }));
  router.use(serveCompressed(webRoot, { index: false, serveStatic: { maxAge: '1d' } }));
  router.use(sendPageAnyway);
  router.use((error: unknown, request: Request, response: Response, next: NextFunction) =>
    error instanceof URIError ? sendPageAnyway(request, response, () => next(error)) : next(error),
  );
  return router;
}

/** The build makes a page for each language. A shared link names its sender's, for the sake of its preview. */
function pageFor(request: Request, files: string[]): string {
  const tags = files.flatMap((file) => /^index\.(.+)\.html$/.exec(file)?.[1] ?? []);
  const tag = tags.find((known) => known === request.query.lang) ?? request.acceptsLanguages('en', ...tags);
  return tag && tag !== 'en' ? `index.${tag}.html` : 'index.html';
}

function headTags(request: Request, settings: Site): string {
  // Relative, so that the page finds its files and its socket under any prefix, even one that nobody has configured.
  const base = '../'.repeat(request.path.split('/').length - 2) || './';
  const meta = (attribute: string, content: string | undefined): string =>
    content === undefined ? '' : `<meta ${attribute} content="${escapeHtml(content)}" />`;
  return [
    `<base href="${base}" />`,
    meta('name="public-url"', publicUrlOf(settings)?.href),
    meta('name="lan-hostname"', lanHostnameFor(request, settings)),
    meta('property="og:image"', new URL('preview.png', siteUrl(request, settings)).href),
  ].join('');
}
