import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join, sep } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { listen, LOOPBACK } from './listen.ts';
import { Refusal } from './refusal.ts';
import { printLines } from './terminal.ts';

const NOT_FOUND = '404.html';

const localAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );

/** Each file is looked up when it is asked for, so the site can be rebuilt under the server. It is not yet listening. */
export function siteServer(folder: string): Server {
  const files = serveStatic(folder, {
    extensions: ['html'],
    lastModified: false,
    setHeaders(response, path, { size, ctimeMs }) {
      // The names under _astro change with their contents; everything else must be asked for again.
      const isLasting = path.startsWith(join(folder, '_astro', sep));
      response.setHeader('cache-control', isLasting ? 'max-age=31536000, immutable' : 'no-cache');
      // A copy can keep the old file's size and time of modification, but not its time of change.
      response.setHeader('etag', `W/"${size}-${ctimeMs}"`);
    },
  });

  async function notFound(response: ServerResponse): Promise<void> {
    if (response.headersSent) return void response.destroy();
    // A file can go between being found and being opened, and its headers must not be sent.
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    const page = await readFile(join(folder, NOT_FOUND)).catch(() => 'The site is being rebuilt. Reload in a moment.');
    response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  }

  // Its types are written for Express, but it needs only Node's own request and response.
  const compress = compression() as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  return createServer((request, response) =>
    compress(request, response, () => files(request, response, () => notFound(response))),
  );
}

/** Serves the built site: to this computer alone, or with `network` to any device that can reach it. */
export async function serveSite(folder: string, { port, network }: { port: number; network?: boolean }): Promise<void> {
  if (!existsSync(join(folder, NOT_FOUND)))
    throw new Refusal('The site has not been built. Run `npm run build` first.');
  const chosen = await listen(siteServer(folder), port, network ? '0.0.0.0' : LOOPBACK);
  printLines(process.stdout, [
    `Agent Loop Lab is at http://localhost:${chosen}/`,
    ...(network ? localAddresses().map((address) => `On this network: http://${address}:${chosen}/`) : []),
  ]);
}
