import type { FastifyRequest } from 'fastify';
import type { Subject } from '../policies/ties';
import type { Site } from '../site';

/** Finds what a request is about from its path, since its body has not been read yet. */
export type FindSubject = (request: FastifyRequest, site: Site) => Subject | Promise<Subject>;

export function pathPart({ params, routeOptions }: FastifyRequest, name: string): string {
  const part = (params as Record<string, string | undefined>)[name];
  if (part === undefined) throw new Error(`${routeOptions.url} has no :${name}.`);
  return part;
}

export const ownerInPath =
  (name: string): FindSubject =>
  (request) => ({ ownerId: pathPart(request, name) });

export const eventInPath =
  (name: string): FindSubject =>
  (request) => ({ eventId: pathPart(request, name) });
