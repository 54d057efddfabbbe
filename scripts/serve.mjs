// Serves the built site on loopback. PORT chooses the port.
import { createServer } from 'node:http';
import sirv from 'sirv';

const port = Number(process.env.PORT ?? 4321);

createServer(sirv('dist', { dev: true }))
  .on('error', (error) => {
    console.error(error.code === 'EADDRINUSE' ? `Port ${port} is in use. Set PORT to another.` : error.message);
    process.exit(1);
  })
  .listen(port, '127.0.0.1', () => console.log(`Agent Loop Lab is at http://localhost:${port}/`));
