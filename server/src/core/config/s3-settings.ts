import { z } from 'zod';

export const s3Variables = {
  S3_ENDPOINT: z
    .string()
    .regex(/^https?:\/\/[^\s?#@]+$/i, 'must be an address, like https://s3.eu-west-1.amazonaws.com')
    .pipe(z.url('must be a web address'))
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^\w[\w.-]*$/, 'must be the name of a bucket, with no slash')
    .optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a region, like eu-west-1')
    .optional(),
  S3_ACCESS_KEY_ID: z.string().trim().optional(),
  S3_SECRET_ACCESS_KEY: z.string().trim().optional(),
};

type S3Variables = z.output<z.ZodObject<typeof s3Variables>>;

export interface S3Settings {
  bucketUrl: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const NEEDED = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

/** The bucket that the settings name, if any. Half a set must not quietly mean the disk. */
export function readS3Settings(given: S3Variables): S3Settings | undefined {
  const { S3_ENDPOINT, S3_BUCKET, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = given;
  if (S3_ENDPOINT && S3_BUCKET && S3_ACCESS_KEY_ID && S3_SECRET_ACCESS_KEY) {
    return {
      bucketUrl: `${S3_ENDPOINT.replace(/\/+$/, '')}/${S3_BUCKET}`,
      region: S3_REGION ?? 'us-east-1',
      accessKeyId: S3_ACCESS_KEY_ID,
      secretAccessKey: S3_SECRET_ACCESS_KEY,
    };
  }
  const missing = NEEDED.filter((name) => !given[name]);
  if (missing.length === NEEDED.length && !S3_REGION) return undefined;
  throw new Error(
    `Bad setting: ${missing.join(', ')} must be set along with the other S3 settings.`,
  );
}
