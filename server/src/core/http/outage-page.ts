import { html } from '../html';

/** Stands in for any page. It needs neither the database nor a file, and reloads by itself. */
export function writeOutagePage(message: string, retrySeconds: number): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <meta http-equiv="refresh" content="${retrySeconds}" />
        <link rel="icon" href="data:," />
        <title>Back soon</title>
      </head>
      <body>
        <main>
          <h1>Back soon</h1>
          <p>${message}</p>
          <p>This page tries again by itself.</p>
        </main>
      </body>
    </html>`.markup;
}
