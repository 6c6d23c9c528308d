import { hash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { MINUTE } from '../../core/durations';
import { perEdition, type Edition } from '../../core/editions/edition';
import { finishReply, type FinishedReply } from '../../core/http/finished-reply';
import { createMemory, type Memory } from '../../core/memory';
import type { Site } from '../../core/site';
import { readPageContent, type Page, type PageContent } from './make-page';
import { paceMaking } from './pace-making';
import { keyOf, type PageRequest } from './page-request';

export const MOST_PAGE_BYTES = 8 * 2 ** 20;
/** The longest posts cost the most to make, so none counts as too large to keep. Three fit. */
const MOST_COUNTED_BYTES = MOST_PAGE_BYTES / 4;

const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  // Its language and the versions that it names depend on the browser.
  'cache-control': 'private, no-cache',
  vary: 'cookie, accept-language, accept-encoding',
};

export interface FinishedPage extends FinishedReply {
  status: number;
}

type FindPage = (
  edition: Edition,
  asked: PageRequest,
  request: FastifyRequest,
) => Promise<FinishedPage>;

const digest = (text: string): string => hash('sha256', text, 'base64url');

function finish({ status, headers, body }: Page): FinishedPage {
  // Weak, since it stands for every encoding.
  const etag = `W/"${digest(body).slice(0, 22)}"`;
  return { status, ...finishReply({ ...PAGE_HEADERS, etag, ...headers }, body) };
}

/** Addresses that lead nowhere are without number, and take no page's room. */
const createPageMemory = (lifetime?: number): Memory<FinishedPage> =>
  createMemory({
    mostBytes: MOST_PAGE_BYTES,
    bytesOf: ({ status, bytes }) =>
      status === 200 ? Math.min(bytes, MOST_COUNTED_BYTES) : undefined,
    lifetime,
  });

/**
 * Reads a page's content once in each edition, and makes the page only if that content is new. Most
 * writes change nothing that a given page shows, and making costs far more than reading.
 */
export function keepPages(site: Site, make: (content: PageContent) => Promise<Page>): FindPage {
  const byRequest = perEdition(() => createPageMemory());
  // A page that could only be made in its plain form gets another try.
  const byContent = createPageMemory(MINUTE);
  const pace = paceMaking<FinishedPage>();

  return (edition, asked, request) => {
    // A preview's page holds its token.
    if (asked.previewOffer) return readPageContent(site, asked, request).then(make).then(finish);

    const key = keyOf(asked);
    async function read(): Promise<FinishedPage> {
      const content = await readPageContent(site, asked, request);
      return byContent.recall(digest(JSON.stringify(content)), () => {
        pace.noteMaking(key);
        return make(content).then(finish);
      });
    }
    pace.noteVisitor(key);
    return byRequest(edition).recall(key, () => pace.afterRest(key, read));
  };
}
