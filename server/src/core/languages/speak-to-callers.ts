import { finished } from 'node:stream';
import {
  currentLanguage,
  ENGLISH,
  LANGUAGE_HEADER,
  type Language,
} from '@foyer-club/shared/internal/rules';
import { z } from 'zod';
import type { App } from '../http/app-type';
import type { Site } from '../site';
import { matchLanguage, readLanguage } from './catalogs';
import { keepSpeaking, speaking } from './speaking';

declare module 'fastify' {
  interface FastifyRequest {
    /** What the caller asked to be answered in, if not English. */
    language?: Language;
  }
}

/** Zod's own words, for what a schema gives no message. English where it has none. */
function wordIssue(issue: z.core.$ZodRawIssue): ReturnType<z.core.$ZodErrorMap> {
  const locales: Partial<Record<string, typeof z.locales.en>> = z.locales;
  const { code } = currentLanguage();
  return code === ENGLISH.code ? undefined : locales[code]?.().localeError(issue);
}

/** Has each route of the API word its answer in the language that `Foyer-Language` names. */
export function speakToCallers(api: App, site: Site): void {
  z.config({ customError: wordIssue });
  api.decorateRequest('language', undefined);
  api.addHook('onRequest', (request, reply, done) => {
    const code = matchLanguage(request.headers[LANGUAGE_HEADER]?.toString()) ?? ENGLISH.code;
    if (code === ENGLISH.code) return speaking(ENGLISH, done);
    readLanguage(site, code).then((language) => {
      request.language = language;
      finished(reply.raw, keepSpeaking());
      speaking(language, done);
    }, done);
  });
  // Reading the body leaves the request's context.
  api.addHook('preValidation', (request, _reply, done) =>
    speaking(request.language ?? ENGLISH, done),
  );
}
