// Mail programs drop style sheets and modern layout, hence the tables and inline styles.
import {
  currentLanguage,
  directionOf,
  hrefOf,
  isRightToLeft,
  splitAtAddresses,
} from '@foyer-club/shared/internal/rules';
import { t, type Club } from '@foyer-club/shared/rules';
import { themeOf, type Theme } from '../club/theme';
import { escapeHtml } from '../html';
import { dropIsolates, ISOLATED } from '../languages/direction';
import type { Mail } from './mail';

export const IMAGE_CID = 'image@foyer';

const INK = '#171512';
const MUTED = '#635e56';
const PAPER = '#f2efe9';
const LINE = '#e4e0d8';
const SANS = "-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif";
const MONO = 'ui-monospace,Menlo,Consolas,monospace';
const ARABIC_FIRST = /^\P{L}*(\p{sc=Arab}|$)/u;

const startSide = (): string => (isRightToLeft() ? 'right' : 'left');
const mailDirection = (): string => (isRightToLeft() ? 'rtl' : 'ltr');

/** Gmail drops `html` and `body`, so each table says its direction itself. */
const table = (): string =>
  `role="presentation" dir="${mailDirection()}" width="100%" cellpadding="0" cellspacing="0"`;

/** A text's own direction. Outlook knows no `auto`, which a right-to-left mail cannot leave to chance. */
function dirOf(text: string): string {
  const sentence = text.replace(ISOLATED, '');
  const direction = directionOf(sentence);
  if (direction !== 'auto' || !isRightToLeft()) return direction;
  return ARABIC_FIRST.test(sentence) && /\p{L}/u.test(text) ? 'rtl' : 'ltr';
}

const lines = (text: string): string =>
  text
    .split(ISOLATED)
    .map((piece, at) =>
      at % 2 === 0 ? escapeHtml(piece) : `<span dir="${dirOf(piece)}">${escapeHtml(piece)}</span>`,
    )
    .join('')
    .replace(/\r\n?|\n/g, '<br>');

const link = (address: string): string =>
  `<a href="${escapeHtml(hrefOf(address))}" dir="ltr">${escapeHtml(address)}</a>`;

const linkedLines = (text: string): string =>
  splitAtAddresses(text)
    .map((piece, at) => (at % 2 === 0 ? lines(piece) : link(piece)))
    .join('');

const paragraph = (text: string, hasLinks?: boolean): string =>
  `<p dir="${dirOf(text)}" style="margin:0 0 16px">${(hasLinks ? linkedLines : lines)(text)}</p>`;

const smallPrint = (text: string): string =>
  `<p dir="${dirOf(text)}" style="margin:24px 0 0;font-size:13px;color:${MUTED}">${lines(text)}</p>`;

const unsubscribeLink = (url: string): string =>
  `<p style="margin:16px 0 0;font-size:13px"><a href="${escapeHtml(url)}"
    style="color:${MUTED}">${escapeHtml(t('Unsubscribe from reminders and messages'))}</a></p>`;

const codeBox = (code: string): string =>
  `<p dir="ltr" style="margin:24px 0;padding:18px 0;border-radius:12px;background:${PAPER};text-align:center;
    font:700 32px/1.2 ${MONO};letter-spacing:8px">${escapeHtml(code)}</p>`;

const picture = (alt: string): string =>
  `<p style="margin:24px 0;text-align:center"><img src="cid:${IMAGE_CID}" alt="${escapeHtml(alt)}"
    width="260" style="max-width:100%;border:1px solid ${LINE};border-radius:12px"></p>`;

function detailTable(details: NonNullable<Mail['details']>): string {
  const cell = `border-top:1px solid ${LINE};vertical-align:top;text-align:${startSide()}`;
  const gap = isRightToLeft() ? '10px 0 10px 12px' : '10px 12px 10px 0';
  const rows = details.map(
    ({ label, value, hasLinks }) => `<tr>
      <td width="90" style="${cell};padding:${gap};color:${MUTED}">${escapeHtml(label)}</td>
      <td dir="${dirOf(value)}" style="${cell};padding:10px 0;font-weight:600">${(hasLinks ? linkedLines : lines)(value)}</td></tr>`,
  );
  return `<table ${table()} style="table-layout:fixed">${rows.join('')}</table>`;
}

const button = ({ label, url }: NonNullable<Mail['action']>, theme: Theme): string =>
  `<p style="margin:24px 0 0"><a href="${escapeHtml(url)}" style="display:inline-block;padding:12px 24px;
    border-radius:10px;background:${theme.accent};color:${theme.onAccent};font-weight:600;
    text-decoration:none">${escapeHtml(label)}</a></p>`;

export function renderHtml(mail: Mail, club: Club, siteUrl: string): string {
  const theme = themeOf(club);
  const blocks = [
    ...mail.paragraphs.map((text) => paragraph(text, mail.hasLinks)),
    mail.code && codeBox(mail.code),
    mail.image && picture(mail.image.alt),
    mail.details && detailTable(mail.details),
    mail.action && button(mail.action, theme),
    mail.footnote && smallPrint(mail.footnote),
    mail.unsubscribe && unsubscribeLink(mail.unsubscribe.page),
  ];
  return dropIsolates(`<!doctype html>
<html lang="${currentLanguage().code}" dir="${mailDirection()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>${escapeHtml(mail.subject)}</title>
</head>
<body style="margin:0;padding:24px 12px;background:${PAPER}">
<table ${table()} align="center" style="max-width:520px;table-layout:fixed;font:16px/1.55 ${SANS};
  color:${INK};overflow-wrap:break-word">
<tr><td dir="${dirOf(club.name)}" align="${startSide()}" style="padding:18px 28px;border-radius:16px 16px 0 0;background:${theme.accent};
  color:${theme.onAccent};font:700 18px/1.3 ${/\p{sc=Arab}/u.test(club.name) ? SANS : MONO}">${escapeHtml(club.name)}</td></tr>
<tr><td dir="${mailDirection()}" style="padding:28px;border-radius:0 0 16px 16px;background:#ffffff">
<h1 dir="${dirOf(mail.heading)}" style="margin:0 0 16px;font-size:24px;line-height:1.25">${lines(mail.heading)}</h1>
${blocks.filter(Boolean).join('\n')}
</td></tr>
<tr><td style="padding:16px;text-align:center;font-size:13px">
<a dir="ltr" href="${escapeHtml(siteUrl)}" style="color:${MUTED}">${escapeHtml(new URL(siteUrl).host)}</a>
</td></tr>
</table>
</body>
</html>`);
}
