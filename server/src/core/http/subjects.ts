import type { FastifyRequest } from 'fastify';
import type { Subject } from '../policies/ties';
import type { Site } from '../site';
import { holdsNul, nulInText } from './read-bodies';

/** Finds what a request is about from its path, since its body has not been read yet. */
export type FindSubject = (request: FastifyRequest, site: Site) => Subject | Promise<Subject>;

export function pathPart({ params, routeOptions }: FastifyRequest, name: string): string {
  const part = (params as Record<string, string | undefined>)[name];
  if (part === undefined) throw new Error(`${routeOptions.url} has no :${name}.`);
  return part;
}

/** The path's `:id`, for a subject that is looked up before the request as a whole is checked. */
export function idToLookUp(request: FastifyRequest): string {
  const id = pathPart(request, 'id');
  if (holdsNul(id)) throw nulInText();
  return id;
}

export const ownerInPath =
  (name: string): FindSubject =>
  (request) => ({ ownerId: pathPart(request, name) });

export const eventInPath =
  (name: string): FindSubject =>
  (request) => ({ eventId: pathPart(request, name) });
