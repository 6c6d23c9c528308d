import type { Club } from '@foyer-club/shared/rules';
import { html, jsonScript, type Html } from '../../core/html';
import { previewPath } from '../../core/uploads/preview-picture';
import type { PageSummary } from './page-summary';

/** The part of a page's head that travels with its link. */
export function summaryTags(summary: PageSummary, club: Club, origin: string): Html {
  const { title, description, path, image, type, structuredData } = summary;
  return html`<title>${title ? `${title} · ${club.name}` : club.name}</title>
    <meta name="description" content="${description}" />
    <link rel="canonical" href="${origin + path}" />
    <link rel="alternate" type="application/rss+xml" title="${club.name}" href="/feed.xml" />
    <meta property="og:site_name" content="${club.name}" />
    <meta property="og:type" content="${type}" />
    <meta property="og:title" content="${title ?? club.name}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${origin + path}" />
    ${image ? html`<meta property="og:image" content="${origin + previewPath(image)}" />` : ''}
    <meta
      name="twitter:card"
      content="${image && image !== club.logo ? 'summary_large_image' : 'summary'}"
    />
    ${structuredData ? jsonScript('structured-data', structuredData, 'application/ld+json') : ''}`;
}
