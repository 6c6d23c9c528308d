import { t, type Club } from '@foyer-club/shared/rules';
import type { PageSummary } from '../sharing/page-summary';
import { html, type Html } from '../../core/html';

function markOf({ logo }: Club): Html {
  return logo
    ? html`<img src="${logo}?w=480" alt="" />`
    : html`<svg viewBox="-8 -5 40 40" aria-hidden="true"><path d="m18 15-6-6-6 6" /></svg>`;
}

/**
 * What a public page shows until its scripts have run: the site's header, the page's heading, and
 * the places of what is to come. Its styles are the shell's `first-screen.css`.
 */
export function firstScreen(club: Club, { path, title }: PageSummary): Html {
  const isHome = path === '/';
  const name = html`<bdi>${club.name}</bdi>`;
  const [before = '', after = ''] = t('Welcome to <name/>').split('<name/>');
  const heading = isHome ? html`${before}${name}${after}` : title && html`<bdi>${title}</bdi>`;
  return html`<div class="first-screen">
    <header>${markOf(club)} ${name}</header>
    <section ${isHome ? html`data-scheme="dark"` : ''}>
      ${heading ? html`<p>${heading}</p>` : ''}
      <div role="status" aria-label="${t('Loading')}"><i></i><i></i><i></i></div>
      <aside>
        ${t('This page is taking too long to load. Check your connection, then reload it.')}
      </aside>
    </section>
  </div>`;
}
