import { fullPathOf } from '@foyer-club/shared/internal/rules';
import type { RouteDeclaration } from '@foyer-club/shared/rules';
import type { Reason } from '../../core/refusals/wording';
import { problem } from './problems';

const SEGMENT = /^(:\w+|(?!\.+$)[^\s/\\:*?#%]+)$/;

const segmentsOf = (path: string): string[] => path.toLowerCase().split('/').filter(Boolean);

/** The same for paths that match the same addresses: letter case and `:param` names do not count. */
export const shapeOf = (path: string): string => path.toLowerCase().replace(/:\w+/g, ':');

/** Whether some address matches both paths. */
export function pathsOverlap(first: string, second: string): boolean {
  const [left, right] = [segmentsOf(first), segmentsOf(second)];
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    const [a, b] = [left[index], right[index]];
    if (a === '*' || b === '*') return true;
    if (a === undefined || b === undefined) return false;
    if (a !== b && !a.startsWith(':') && !b.startsWith(':')) return false;
  }
  return true;
}

/** Whether `child` is drawn inside `layout`. Matched as the shell does. */
export const isParentOf = (layout: RouteDeclaration, child: RouteDeclaration): boolean =>
  layout.path !== '' && child.parent?.toLowerCase() === fullPathOf(layout).toLowerCase();

/** Whether two routes want one address. A layout shares its own with the page inside it. */
export const routesClash = (a: RouteDeclaration, b: RouteDeclaration): boolean =>
  pathsOverlap(fullPathOf(a), fullPathOf(b)) && !isParentOf(a, b) && !isParentOf(b, a);

/**
 * What is wrong with how a route is written. A child's path is always longer than its parent's,
 * and an empty one is nobody's parent, so well-written routes cannot form a cycle.
 */
export function findMisspelling(route: RouteDeclaration): Reason | undefined {
  const { path, parent } = route;
  if (parent === undefined && !path.startsWith('/')) {
    return problem('route_needs_slash', { path });
  }
  if (parent !== undefined && path.startsWith('/')) {
    return problem('route_not_relative', { path, parent });
  }
  const full = fullPathOf(route);
  const segments = full === '/' ? [] : full.replace(/\/\*$/, '').split('/').slice(1);
  return segments.every((segment) => SEGMENT.test(segment))
    ? undefined
    : problem('route_misspelt', { path: full });
}
