import type { RouteOptions } from 'fastify';

type HookName = 'onRequest' | 'preHandler' | 'preSerialization' | 'onSend';
type Hook<Name extends HookName> = Extract<RouteOptions[Name], unknown[]>[number];

/** For `onRoute`: runs `hook` ahead of the route's own, at no cost to routes that do not need it. */
export function addRouteHook<Name extends HookName>(
  route: RouteOptions,
  name: Name,
  hook: Hook<Name>,
): void {
  Object.assign(route, { [name]: [hook, route[name] ?? []].flat() });
}
