import { z } from 'zod';
import { SAFE_FOR_SECRETS } from './mail-settings';

const MICROSOFT = /^https:\/\/login\.(partner\.)?(microsoftonline|windows|microsoft)\.\w+\b/i;
const ONE_TENANT = /^\/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\/v2\.0$/;
/** The tenant of every personal Microsoft account. */
const CONSUMERS = '9188040d-6c67-4c5b-b112-36a304b66dad';

/** Through `common`, whoever makes a tenant of their own would pass. */
const admitsEveryTenant = (issuer: string): boolean =>
  MICROSOFT.test(issuer) &&
  (!ONE_TENANT.test(issuer.replace(MICROSOFT, '')) || issuer.includes(CONSUMERS));

export const oidcVariables = {
  OIDC_ISSUER: z
    .string()
    .trim()
    .regex(SAFE_FOR_SECRETS, 'must start with https://')
    .refine((url) => !url.includes('/.well-known/'), 'must end before /.well-known/')
    .refine(
      (url) => !admitsEveryTenant(url),
      'must name your university’s own tenant, like https://login.microsoftonline.com/TENANT-ID/v2.0',
    )
    .pipe(z.url('must be a web address'))
    .optional(),
  OIDC_CLIENT_ID: z.string().trim().optional(),
  OIDC_CLIENT_SECRET: z.string().trim().optional(),
};

export interface OidcSettings {
  issuer: string;
  clientId: string;
  clientSecret: string;
}

const NEEDED = ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'] as const;

/** The sign-in provider that the settings name, if any. */
export function readOidcSettings(
  given: z.output<z.ZodObject<typeof oidcVariables>>,
): OidcSettings | undefined {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = given;
  if (issuer && clientId && clientSecret) return { issuer, clientId, clientSecret };
  const missing = NEEDED.filter((name) => !given[name]);
  if (missing.length === NEEDED.length) return undefined;
  throw new Error(
    `Bad setting: ${missing.join(' and ')} must be set as well, for university sign-in.`,
  );
}
