const UNKNOWN_AUTHORITY = new Set([
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
]);

/** Unlike psql, the driver checks the certificate under `sslmode=require`. Other failures pass through. */
export function explainCertificate(error: unknown): unknown {
  if (!UNKNOWN_AUTHORITY.has((error as NodeJS.ErrnoException).code ?? '')) return error;
  return new Error(
    'its certificate is from an authority that this machine does not know. Download your provider’s CA certificate, and end DATABASE_URL with ?sslmode=verify-full&sslrootcert=/path/to/ca.pem',
    { cause: error },
  );
}
