import { expect } from '@playwright/test';
import type { SignIn } from '../../support/api';
import type { Site } from '../../support/site';

export type Sender = ReturnType<typeof senderOf>;

/** As `site.call`, but gives a refusal's status and headers too. Only a lost connection throws. */
export function senderOf({ url }: Site, token?: string) {
  async function send(line: string, body?: object, extraHeaders = {}) {
    const [method, path] = line.split(' ');
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...extraHeaders,
      },
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    const { status, headers } = response;
    const text = await response.text();
    const isJsonReply = headers.get('content-type')?.includes('json');
    return { status, headers, body: isJsonReply ? JSON.parse(text) : text };
  }
  return Object.assign(send, { token });
}

export async function logIn(site: Site, { email, password }: SignIn) {
  const { accessToken } = await site.call(undefined, 'POST /auth/logIn', { email, password });
  return senderOf(site, accessToken);
}

export const registration = (event: { id: string }) => ({
  ticketData: { eventData: { eventId: event.id } },
});

export const samplePost = (title: string) => ({
  blogType: 'content',
  title,
  description: 'A sample post.',
  content: 'Sample words.',
});

export function expectOutage(
  { status, headers, body }: Awaited<ReturnType<Sender>>,
  cause: RegExp,
) {
  expect({ status, body }).toEqual({
    status: 503,
    body: { success: false, message: expect.stringMatching(cause), code: expect.any(String) },
  });
  expect(headers.get('retry-after')).toMatch(/^\d+$/);
}

export const logLinesOf = (site: Site) =>
  site
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
