import type { FastifyRequest } from 'fastify';
import type { AuditedKind } from '../../core/journal/kinds';
import { callerOf } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { changeModule, type Change } from './change-module';
import { signatureOf } from './signature';

export type ModuleRequest = FastifyRequest & { params: { name: string } };

/** Changes the module that a call's path names, in its caller's name. */
export function changeExisting<Result>(
  site: Site,
  request: ModuleRequest,
  kind: AuditedKind,
  work: (change: Change) => Result | Promise<Result>,
): Promise<Result> {
  const { name } = request.params;
  const entry = { kind, by: callerOf(request) };
  return changeModule(site, { name, by: signatureOf(request), entry }, (change) => {
    if (change.modules.some((module) => module.name === name)) return work(change);
    throw refuse('module_not_found', { name });
  });
}
