import { randomUUID } from 'node:crypto';
import {
  AVOIDED_VERSIONS_COOKIE,
  currentLanguage,
  type RegistryModule,
} from '@foyer-club/shared/internal/rules';
import type { FastifyReply } from 'fastify';
import { forScripts } from '../../accounts/auth/cookies';
import { DAY, SECOND } from '../../core/durations';
import type { Edition } from '../../core/editions/edition';
import { onceEach } from '../../core/once-each';
import type { Site } from '../../core/site';
import { findProblems } from '../compatibility/find-problems';
import { findVersion } from '../versions/module-versions';
import { previewOf } from '../previews/preview-tokens';
import { resolveModules } from './read-registry';
import { currentRegistry, registryIn, type ServedModule } from '../releases/current-registry';

const VISITOR_COOKIE = 'foyer_visitor';
const VISITOR_LIFETIME = 90 * DAY;

function visitorOf(site: Site, reply: FastifyReply): string {
  const known = reply.request.cookies[VISITOR_COOKIE];
  if (known) return known;
  const visitor = randomUUID();
  const maxAge = VISITOR_LIFETIME / SECOND;
  void reply.setCookie(VISITOR_COOKIE, visitor, { ...forScripts(site), httpOnly: true, maxAge });
  return visitor;
}

const usualByLanguage = onceEach<ServedModule[], Record<string, RegistryModule[]>>(() => ({}));

/** What nearly every browser gets. */
const resolveAsUsual = (modules: ServedModule[]): RegistryModule[] =>
  (usualByLanguage(modules)[currentLanguage().code] ??= resolveModules(modules, {}));

/** The version of each module for the browser that is asking. An `edition` saves a read. */
export async function resolveForRequest(
  site: Site,
  reply: FastifyReply,
  safe = false,
  edition?: Edition,
): Promise<RegistryModule[]> {
  const modules = await (edition ? registryIn(site, edition) : currentRegistry(site));
  if (safe) return resolveModules(modules, { safe });

  const { request } = reply;
  const accepted = previewOf(site, request);
  const preview = accepted && (await findVersion(site, accepted));
  const stillFits = preview && findProblems(site, modules, preview.name, preview).length === 0;
  // Nobody is given an id unless there is a canary to draw lots for.
  const hasCanary = modules.some(({ enabled, canary }) => enabled && canary);
  const avoided = request.cookies[AVOIDED_VERSIONS_COOKIE]?.split('|');
  if (!stillFits && !hasCanary && !avoided) return resolveAsUsual(modules);
  return resolveModules(modules, {
    preview: stillFits ? preview : undefined,
    visitor: hasCanary ? visitorOf(site, reply) : undefined,
    avoided,
  });
}
