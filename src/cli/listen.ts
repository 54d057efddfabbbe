import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Refusal } from './refusal.ts';

export const LOOPBACK = '127.0.0.1';

/** Gives the port, which the system chooses when asked for 0. */
export async function listen(server: Server, port: number, host = LOOPBACK): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      `Port ${port} ${code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${code})`}. Choose another with --port.`,
    );
  }
  return (server.address() as AddressInfo).port;
}
