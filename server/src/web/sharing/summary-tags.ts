import type { Club } from '@foyer-club/shared/rules';
import { html, jsonScript, type Html } from '../../core/html';
import { languageCodes } from '../../core/languages/catalogs';
import { previewPath } from '../../core/uploads/preview-picture';
import { pathIn } from '../pages/page-language';
import type { PageSummary } from './page-summary';

/** The part of a page's head that travels with its link. */
export function summaryTags(summary: PageSummary, club: Club, origin: string): Html {
  const { title, description, path, image, type, structuredData } = summary;
  const url = origin + pathIn(path, club);
  const translations = languageCodes().map(
    (code) =>
      html`<link rel="alternate" hreflang="${code}" href="${origin + pathIn(path, club, code)}" />`,
  );
  return html`<title>${title ? `${title} · ${club.name}` : club.name}</title>
    <meta name="description" content="${description}" />
    ${summary.isUnlisted ? html`<meta name="robots" content="noindex" />` : ''}
    <link rel="canonical" href="${url}" />
    ${translations}
    <link rel="alternate" hreflang="x-default" href="${origin + path}" />
    <link
      rel="alternate"
      type="application/rss+xml"
      title="${club.name}"
      href="${pathIn('/feed.xml', club)}"
    />
    <meta property="og:site_name" content="${club.name}" />
    <meta property="og:type" content="${type}" />
    <meta property="og:title" content="${title ?? club.name}" />
    <meta property="og:description" content="${description}" />
    <meta property="og:url" content="${url}" />
    ${image ? html`<meta property="og:image" content="${origin + previewPath(image)}" />` : ''}
    <meta
      name="twitter:card"
      content="${image && image !== club.logo ? 'summary_large_image' : 'summary'}"
    />
    ${structuredData ? jsonScript('structured-data', structuredData, 'application/ld+json') : ''}`;
}
