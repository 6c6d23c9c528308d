import { LINKED_LANGUAGE_COOKIE, SAVED_LANGUAGE_COOKIE } from '@foyer-club/shared/internal/rules';
import type { FastifyRequest } from 'fastify';
import { matchLanguage } from './catalogs';

/** The tags of an `Accept-Language`, most wanted first. */
function rankTags(header = ''): string[] {
  return header
    .split(',')
    .map((entry) => {
      const [tag = '', weight = '1'] = entry.split(/;\s*q=/i);
      return { tag, weight: Number(weight) };
    })
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ tag }) => tag);
}

/** The site's language that the address names in `?lang=`. */
export function linkedLanguage({ query }: FastifyRequest): string | undefined {
  return matchLanguage([(query as { lang?: string | string[] }).lang].flat()[0]);
}

/** The first of the site's languages that the link, the saved choice or the browser asks for. */
export function askedLanguage(request: FastifyRequest): string | undefined {
  // A crowded server turns a request away before its cookies are read.
  const cookies = request.cookies ?? request.server.parseCookie(request.headers.cookie ?? '');
  return (
    linkedLanguage(request) ??
    matchLanguage(cookies[LINKED_LANGUAGE_COOKIE]) ??
    matchLanguage(cookies[SAVED_LANGUAGE_COOKIE]) ??
    rankTags(request.headers['accept-language']).map(matchLanguage).find(Boolean)
  );
}
