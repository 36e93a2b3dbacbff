import type { IncomingMessage } from 'node:http';

export class BodyTooLarge extends Error {}

/**
 * Nothing, if it is not JSON. Hono's `bodyLimit` is not used: with Node's own `Request` it fails on a body of no stated
 * length, which a proxy may send.
 */
export async function readJson(incoming: IncomingMessage, mostBytes: number): Promise<unknown> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
      bytes += chunk.length;
      if (bytes > mostBytes) break;
      chunks.push(chunk);
    }
    if (bytes <= mostBytes) return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
  throw new BodyTooLarge(`A request may hold ${mostBytes / 1024} KB, so nothing was recorded.`);
}
