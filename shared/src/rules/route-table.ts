import type { RouteDeclaration } from './module-declaration';

/** The pages that the shell itself owns. */
export const SHELL_PATHS = {
  logIn: '/logIn',
  codeLogIn: '/logIn/code',
  forgotPassword: '/logIn/forgot-password',
  resetPassword: '/logIn/reset-password',
  signUp: '/signUp',
  serverError: '/server-error',
} as const;

/** The address that a route answers to, with its parent's path in front. */
export function fullPathOf({ parent, path }: RouteDeclaration): string {
  return parent === undefined ? path : [parent, path].filter(Boolean).join('/').replace('//', '/');
}
