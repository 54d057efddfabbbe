// Serves the built site on loopback. PORT chooses the port.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);

const onNoMatch = (_, response) =>
  response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('dist/404.html'));

createServer(sirv('dist', { dev: true, onNoMatch }))
  .on('error', (error) => {
    console.error(error.code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : error.message);
    process.exit(1);
  })
  .listen(port, '127.0.0.1', () => console.log(`Agent Loop Lab is at http://localhost:${port}/`));
