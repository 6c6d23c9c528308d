import type { S3Settings } from '../config/s3-settings';
import { payloadOf, readXml, S3Failure, sendToS3 } from './s3-client';

async function hasBucket(s3: S3Settings): Promise<boolean> {
  try {
    const query = { 'list-type': '2', 'max-keys': '1' };
    const answer = await readXml<{ ListBucketResult: object }>(
      await sendToS3(s3, { method: 'GET', query }),
    );
    if (!answer.ListBucketResult) throw new S3Failure('it does not answer as S3 does');
    return true;
  } catch (error) {
    if (error instanceof S3Failure && error.code === 'NoSuchBucket') return false;
    throw error;
  }
}

async function createBucket(s3: S3Settings): Promise<void> {
  // Amazon wants every region named except its first.
  const configuration = ['us-east-1', 'auto'].includes(s3.region)
    ? ''
    : `<CreateBucketConfiguration><LocationConstraint>${s3.region}</LocationConstraint></CreateBucketConfiguration>`;
  await sendToS3(s3, { method: 'PUT', payload: payloadOf(Buffer.from(configuration)) })
    .then(readXml)
    .catch(async ({ code }: S3Failure) => {
      // Another process that is starting may have made it first.
      if (await hasBucket(s3)) return;
      throw new Error(
        `The bucket ${s3.bucketUrl} does not exist, and could not be created (${code}). Create it, or correct S3_BUCKET.`,
      );
    });
}

function adviceFor({ status }: S3Failure): string {
  if (status === 401 || status === 403) return 'Check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY.';
  return status && status < 500
    ? 'Check S3_ENDPOINT, S3_BUCKET and S3_REGION.'
    : 'Check S3_ENDPOINT, and that the server there is running.';
}

function refuseMissing({ bucketUrl }: S3Settings): never {
  throw new Error(
    `The bucket ${bucketUrl} does not exist. Give this command the S3_BUCKET and S3_ENDPOINT that the server has.`,
  );
}

/** Creates the bucket if it must and may, and turns a wrong S3 setting into one line that names it. */
export async function ensureBucket(s3: S3Settings, mayCreate: boolean): Promise<void> {
  const whenMissing = mayCreate ? createBucket : refuseMissing;
  await hasBucket(s3)
    .then((exists) => (exists ? undefined : whenMissing(s3)))
    .catch((error: unknown) => {
      if (!(error instanceof S3Failure)) throw error;
      throw new Error(
        `The file storage at ${s3.bucketUrl} could not be opened (${error.code}). ${adviceFor(error)}`,
      );
    });
}
