// Requests go through node:http, because fetch has no idle timeout and holds on to what it uploads.
import { createHash } from 'node:crypto';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import { XMLParser } from 'fast-xml-parser';
import { SECOND } from '../durations';
import { Unavailable } from '../http/unavailable';
import type { S3Settings } from '../config/s3-settings';
import { reason } from '../refusals/catalog';

const LONGEST_SILENCE = 8 * SECOND;
const RETRY_DELAYS = [50, 250];

/** What is sent: measured first, since S3 wants a length, and readable again for a retry. */
export interface Payload {
  size: number;
  sha256: string;
  read: () => AsyncIterable<Buffer> | Iterable<Buffer>;
}

export const payloadOf = (bytes: Buffer): Payload => ({
  size: bytes.length,
  sha256: createHash('sha256').update(bytes).digest('hex'),
  read: () => [bytes],
});

export interface S3Request {
  method: 'GET' | 'PUT' | 'DELETE';
  /** Without one, the request is about the bucket. */
  key?: string;
  query?: Record<string, string>;
  payload?: Payload;
}

export class S3Failure extends Unavailable {
  /** `code` is S3's or the system's name for what went wrong, such as `NoSuchKey`. */
  constructor(
    readonly code: string,
    readonly status?: number,
  ) {
    super(reason('storage_unavailable', { detail: code }));
  }
}

const asFailure = (error: unknown): S3Failure =>
  error instanceof S3Failure
    ? error
    : new S3Failure((error as NodeJS.ErrnoException).code ?? 'no connection');

const xml = new XMLParser({ parseTagValue: false, isArray: (tag) => tag === 'Contents' });

/** Only time spent waiting for S3 counts as silence, so a slow reader is never cut off. */
async function* chunksOf(response: IncomingMessage): AsyncIterable<Buffer> {
  const watch = (): NodeJS.Timeout =>
    setTimeout(() => response.destroy(new S3Failure('ETIMEDOUT')), LONGEST_SILENCE);
  let timer = watch();
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      clearTimeout(timer);
      yield chunk;
      timer = watch();
    }
  } catch (error) {
    throw asFailure(error);
  } finally {
    clearTimeout(timer);
  }
}

export const bodyOf = (response: IncomingMessage): Readable =>
  Readable.from(chunksOf(response), { objectMode: false }).once('close', () => response.destroy());

export async function readXml<Document>(response: IncomingMessage): Promise<Partial<Document>> {
  return xml.parse(await text(chunksOf(response))) as Partial<Document>;
}

async function sendOnce(
  { bucketUrl, ...credentials }: S3Settings,
  { method, key, query, payload = payloadOf(Buffer.alloc(0)) }: S3Request,
): Promise<IncomingMessage> {
  const path = key ? `/${key.split('/').map(encodeURIComponent).join('/')}` : '';
  const { url, headers } = await new AwsV4Signer({
    ...credentials,
    service: 's3',
    method,
    url: bucketUrl + path + (query ? `?${new URLSearchParams(query).toString()}` : ''),
    headers: { 'content-length': String(payload.size), 'x-amz-content-sha256': payload.sha256 },
  }).sign();

  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (url.protocol === 'https:' ? https : http).request(url, {
      method,
      headers: Object.fromEntries(headers),
      timeout: LONGEST_SILENCE,
    });
    const giveUp = (): void => void request.destroy(new S3Failure('ETIMEDOUT'));
    request.on('error', reject).on('timeout', giveUp);
    request.on('response', (answer) => {
      request.off('timeout', giveUp);
      resolve(answer);
    });
    Readable.from(payload.read())
      .on('error', (error) => request.destroy(error))
      .pipe(request);
  });

  const status = response.statusCode ?? 0;
  if (status < 300) return response;
  // Only the code is kept: the rest of an error may repeat the access key.
  const code = (await readXml<{ Error: { Code?: string } }>(response)).Error?.Code;
  throw new S3Failure(code && /^\w+$/.test(code) ? code : `HTTP ${status}`, status);
}

/** S3 asks its clients to retry these, and may close a kept-alive connection at any moment. */
const isPassing = ({ code, status = 0 }: S3Failure): boolean =>
  status >= 500 || status === 429 || code === 'ECONNRESET' || code === 'EPIPE';

/** Resolves with a successful response, which the caller must read. All else is an `S3Failure`. */
export async function sendToS3(s3: S3Settings, request: S3Request): Promise<IncomingMessage> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendOnce(s3, request);
    } catch (error) {
      const failure = asFailure(error);
      if (attempt === RETRY_DELAYS.length || !isPassing(failure)) throw failure;
      await sleep(RETRY_DELAYS[attempt]);
    }
  }
}
