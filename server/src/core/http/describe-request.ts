import type { FastifyRequest } from 'fastify';

/** A request as the log shows it. A query can hold a reset token, and a QR file's name is a ticket. */
export function describeRequest({ method, url, ip }: FastifyRequest): object {
  return { method, path: url.replace(/\?.*|(?<=\/qrcodes\/).*/is, ''), ip };
}
