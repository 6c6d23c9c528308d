import type { ModuleDeclaration } from '@foyer-club/shared/rules';

export default {
  name: 'showcase',
  contract: 1,
  perEvent: true,
  routes: [],
} as const satisfies ModuleDeclaration;
