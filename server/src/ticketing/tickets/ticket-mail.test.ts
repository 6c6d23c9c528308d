import sharp from 'sharp';
import { readQrCode } from '../../../test/read-qr-code';
import { addEvent, getTicket } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

async function registerAndRead(fields = {}, name = 'Sara') {
  const holder = await t.newAccount('user', { name });
  const event = await addEvent(admin, fields);
  const ticket = await getTicket(t, holder, event);
  const [mail] = await t.deliverMail(holder.email);
  return { event, ticket, mail };
}

test('the QR in My Tickets opens the door, and its address does not give the code away', async () => {
  const { event, ticket } = await registerAndRead();
  const { headers, rawPayload } = await t.app.inject(`/uploads/qrcodes/${ticket.qrCode}`);
  expect(headers).toMatchObject({
    'content-type': 'image/png',
    'cache-control': 'no-store',
  });

  const { text, ecLevel } = await readQrCode(rawPayload);
  expect([text, ecLevel]).toEqual([`Event ID: ${event.id}\nText: ${ticket.code}`, 'M']);
  expect(ticket.code).toMatch(/^[\da-f]{32}$/);
  expect((await t.app.inject(`/uploads/qrcodes/${ticket.code}.png`)).statusCode).toBe(404);
  expect((await admin.post('/tickets/scan', { qrId: text })).body.verdict).toBe('admitted');
});

test('the mail’s QR is an attached PNG, which decodes on a black page too', async () => {
  const { ticket, mail } = await registerAndRead();
  const pictures = mail.attachments.filter(({ contentType }) => contentType === 'image/png');
  expect(pictures).toMatchObject([{ contentDisposition: 'inline' }]);
  const [{ cid, content }] = pictures;
  expect(mail.html).toContain(`src="cid:${cid}"`);
  expect(mail.html).not.toContain('data:');

  const onBlack = await sharp({
    create: { width: 900, height: 900, channels: 3, background: 'black' },
  })
    .composite([{ input: await sharp(content).resize(260).toBuffer() }])
    .png()
    .toBuffer();
  expect((await readQrCode(onBlack)).text).toContain(ticket.code);
});

test('the mail gives the club’s own date, and the price to pay at the door', async () => {
  const { mail } = await registerAndRead({ date: '2027-03-01T22:00:00Z', price: '1.250' });
  for (const part of ['March 2, 2027, 1:00 AM', 'KWD 1.250', 'pay at the door', 'Hall A']) {
    expect(mail.text).toContain(part);
    expect(mail.html).toContain(part);
  }
});

test('an online event’s mail has its meeting link', async () => {
  const meetingLink = 'https://meet.example.com/room';
  const { mail } = await registerAndRead({ eventType: 'online', meetingLink });
  expect(mail.text).toContain(meetingLink);
  expect(mail.html).toContain(`href="${meetingLink}"`);
});

test('a title or name with markup and line breaks stays text in the mail and its headers', async () => {
  const title = '<b>"Go"</b>\nBcc: other@example.com';
  const { mail } = await registerAndRead({ title }, '<i>فاطمة</i>');
  expect(mail.subject).toBe('Your ticket: <b>"Go"</b> Bcc: other@example.com');
  expect(mail.bcc).toBeUndefined();
  expect(mail.html).not.toMatch(/<[bi]>/);
  expect(mail.text).toContain('<i>فاطمة</i>');
});
