import { currentLanguage, languageDirection } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { html } from '../html';

/** Stands in for any page. It needs neither the database nor a file, and reloads by itself. */
export function writeOutagePage(message: string, retrySeconds: number): string {
  const { code } = currentLanguage();
  return html`<!doctype html>
    <html lang="${code}" dir="${languageDirection(code)}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta http-equiv="refresh" content="${retrySeconds}" />
        <link rel="icon" href="data:," />
        <title>${t('Back soon')}</title>
      </head>
      <body>
        <main>
          <h1>${t('Back soon')}</h1>
          <p>${message}</p>
          <p>${t('This page tries again by itself.')}</p>
        </main>
      </body>
    </html>`.markup;
}
