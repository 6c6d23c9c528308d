import { useTestSite } from '../../../test/test-site';
import { openTransport } from './transports';

const AWKWARD = '<b>"Tom" & فاطمة</b>\r\nBcc: other@example.com';
const t = useTestSite({ CLUB_NAME: 'R&D <Club>' });

async function write(mail) {
  await openTransport(t.site).send('sara@example.edu', {
    subject: 'Sample',
    heading: 'Sample',
    paragraphs: [],
    ...mail,
  });
  return (await t.deliverMail())[0];
}

test('people’s text stays text in the headers, the HTML and the terminal', async () => {
  const mail = await write({
    subject: `${AWKWARD}\x1b[2J`,
    heading: AWKWARD,
    paragraphs: [AWKWARD],
    details: [{ label: AWKWARD, value: AWKWARD }],
    action: { label: AWKWARD, url: 'https://example.edu/?a="><b>' },
    image: { filename: 'a.png', contentType: 'image/png', content: 'x', alt: AWKWARD },
    footnote: AWKWARD,
  });
  expect(mail.subject).toContain('<b>"Tom" & فاطمة</b> Bcc: other@example.com');
  expect(mail.headers.has('bcc')).toBe(false);
  expect(mail.from.value).toEqual([{ name: 'R&D <Club>', address: 'no-reply@localhost' }]);
  expect(mail.html).not.toMatch(/<b>|<Club>|"Tom"/);
  expect(mail.html).toContain('&#60;b&#62;&#34;Tom&#34; &#38; فاطمة&#60;/b&#62;<br>');
  expect(mail.text).toContain('<b>"Tom" & فاطمة</b>');
  expect(t.printed.at(-1)).not.toMatch(/\p{Cc}/u);
});

test('the text and the HTML say the same things', async () => {
  const mail = await write({
    heading: 'You are in',
    paragraphs: ['Bring a laptop.'],
    details: [{ label: 'Where', value: 'Hall B' }],
    code: '482913',
    action: { label: 'Open', url: 'https://example.edu/myTickets' },
    footnote: 'See you there.',
  });
  const parts = [
    'You are in',
    'Bring a laptop.',
    'Hall B',
    '482913',
    '/myTickets',
    'See you there.',
  ];
  for (const part of parts) {
    expect(mail.text).toContain(part);
    expect(mail.html).toContain(part);
  }
});

test('a picture is attached and shown by its id, not as a data URL', async () => {
  const content = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0a, 0x00]);
  const { html, attachments } = await write({
    image: { filename: 'ticket.png', contentType: 'image/png', content, alt: 'QR code' },
    attachments: [{ filename: 'event.ics', contentType: 'text/calendar', content: 'BEGIN' }],
  });
  expect(attachments.map(({ filename }) => filename)).toEqual(['ticket.png', 'event.ics']);
  expect(attachments[0].content.equals(content)).toBe(true);
  expect(html).toContain(`src="cid:${attachments[0].cid}"`);
});
