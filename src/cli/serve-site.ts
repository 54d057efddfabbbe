import compression from 'compression';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { listen, LOOPBACK } from './listen.ts';
import { Refusal } from './refusal.ts';
import { printLines } from './terminal.ts';

const localAddresses = (): string[] =>
  Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  );

/** Serves the built site: to this computer alone, or with `network` to any device that can reach it. */
export async function serveSite(folder: string, { port, network }: { port: number; network?: boolean }): Promise<void> {
  const notFound = join(folder, '404.html');
  if (!existsSync(notFound)) throw new Refusal('The site has not been built. Run `npm run build` first.');
  const page = readFileSync(notFound);
  const files = sirv(folder, {
    etag: true,

    // The names under _astro change with their contents; everything else must be asked for again.
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache'),
    onNoMatch: (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end(page),
  });
  // Its types speak of Express, but it needs only Node's own request and response.
  const compress = compression() as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  const chosen = await listen(server, port, network ? '0.0.0.0' : LOOPBACK);
  printLines(process.stdout, [
    `Agent Loop Lab is at http://localhost:${chosen}/`,
    ...(network ? localAddresses().map((address) => `On this network: http://${address}:${chosen}/`) : []),
  ]);
}
