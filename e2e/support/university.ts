import { startSignInProvider } from '@foyer-club/server/testing';
import type { Site } from './site';

/** Restarts a site with a real sign-in provider. */
export async function addUniversity(site: Site) {
  const provider = await startSignInProvider((await import('oidc-provider')).default);
  provider.serve(site.url);
  await site.restart(async () => Object.assign(site.env, provider.env));
  return provider;
}
