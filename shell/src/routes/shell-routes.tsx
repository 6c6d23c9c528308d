import { SHELL_PATHS } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import NotFoundPage from '../error-pages/not-found-page';
import ServerErrorPage from '../error-pages/server-error-page';
import { onDemand } from '../modules/on-demand';
import { unlessStalled } from '../modules/unless-stalled';
import { RequireSignedOut } from '../session/require-signed-out';
import { isolatedPage } from './isolated-page';
import { PageFailed, PageWaiting } from './page-states';

function accountRoute(
  path: string,
  title: () => string,
  load: () => Promise<{ default: ComponentType }>,
): RouteObject {
  const loadPage = async () => (await unlessStalled(load(), `${location.origin}/assets/`)).default;
  const Page = onDemand(loadPage, <PageWaiting />);
  return {
    path,
    element: isolatedPage({ Page, title, whenFailed: () => <PageFailed nested={false} /> }),
  };
}

export const SHELL_ROUTES: RouteObject[] = [
  {
    element: <RequireSignedOut />,
    children: [
      accountRoute(
        SHELL_PATHS.logIn,
        () => t('Log In'),
        () => import('../account/log-in-page'),
      ),
      accountRoute(
        SHELL_PATHS.codeLogIn,
        () => t('Log In'),
        () => import('../account/code-log-in-page'),
      ),
      accountRoute(
        SHELL_PATHS.signUp,
        () => t('Sign Up'),
        () => import('../account/sign-up-page'),
      ),
      accountRoute(
        SHELL_PATHS.forgotPassword,
        () => t('Forgot Password'),
        () => import('../account/forgot-password-page'),
      ),
    ],
  },
  // Unguarded: the mailed link is often opened on a device that is still signed in.
  accountRoute(
    SHELL_PATHS.resetPassword,
    () => t('Reset Password'),
    () => import('../account/reset-password-page'),
  ),
  { path: SHELL_PATHS.serverError, element: <ServerErrorPage /> },
  { path: '*', element: <NotFoundPage /> },
];
