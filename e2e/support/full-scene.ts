import { QUESTION_KINDS } from '@foyer-club/shared/internal/rules';
import { formOf } from './api';
import { samplePicture } from './sample-picture';
import type { Site } from './site';

const LONG =
  'A sample title that goes on well past one line, with Pneumonoultramicroscopicsilicovolcanoconiosis_and_more in it';
const ARABIC = 'ورشة تجريبية في البرمجة والذكاء الاصطناعي';
const LINK = `https://example.com/${'long/'.repeat(30)}`;
const WEEK = 7 * 24 * 60 * 60 * 1000;
const ARTICLE = `## A heading\n\n${'Sample words. '.repeat(80)}\n\n${ARABIC}\n\n\`\`\`\n${'wide_code '.repeat(30)}\n\`\`\`\n\n| A | B |\n|-|-|\n| 1 | [link](https://example.com) |`;

async function addPosts(site: Site) {
  const picture = new File([await samplePicture()], 'sample.png');
  const posts = [
    { blogType: 'link', link: LINK },
    { blogType: 'file', file: new File(['Sample'], `${LONG}.txt`) },
    { blogType: 'images', imageSize: 'square', images: picture, title: ARABIC },
    { blogType: 'content', content: ARTICLE },
  ];
  const added = [];
  for (const post of posts) {
    const form = formOf({ title: LONG, description: ARABIC, ...post });
    if (post.images) form.append('images', picture);
    const { data } = await site.call(site.admin, 'POST /blogs/create', form);
    await site.call(site.admin, `PUT /blogs/publish/${data.id}`, { published: true });
    added.push(data);
  }
  return added;
}

/** An event with sessions, types, guests, every kind of question, a team and an applicant. */
async function addFullEvent(site: Site) {
  const name = LONG.slice(-50);
  const event = await site.addEvent({
    title: LONG,
    location: LONG,
    description: `## ${ARABIC}\n\n- ${LONG}`,
    guestsPerHolder: 2,
    sessions: JSON.stringify(
      [name, ARABIC].map((name, index) => ({
        name,
        date: new Date(Date.now() + (index + 1) * WEEK),
      })),
    ),
    ticketTypes: JSON.stringify([
      { id: 'open', name, price: 1.25, quota: 10 },
      { id: 'chosen', name: ARABIC, price: 0, needsApproval: true },
      { name: 'Sample type', price: 0, code: 'SAMPLE' },
    ]),
    questions: JSON.stringify(
      QUESTION_KINDS.map((kind) => ({ id: kind, kind, label: name, choices: [name, ARABIC] })),
    ),
  });
  const answers = { longText: LONG, choices: [name, ARABIC], link: LINK };
  const holder = await site.addAccount('user', 'حساب تجريبي باسم طويل جدا لاختبار العرض');
  for (const person of [site.admin, holder])
    await site.addTicket(person, event, { ticketTypeId: 'open', answers, guests: [{ name }] });
  await site.addTicket(await site.addAccount('user'), event, { ticketTypeId: 'chosen', answers });
  await site.call(site.admin, `PUT /events/${event.id}/staff/${holder.id}`, { role: 'host' });
  return event;
}

/** Something for every screen to show, with the long and Arabic text that breaks layouts. */
export async function setFullScene(site: Site) {
  const event = await addFullEvent(site);
  const online = await site.addEvent({
    title: ARABIC,
    eventType: 'online',
    meetingLink: 'https://meet.example.com/a',
  });
  await site.addTicket(site.admin, online);
  const ticketTypes = JSON.stringify([{ name: '', price: 0, needsApproval: true }]);
  const picky = await site.addEvent({ title: LONG, ticketTypes });
  await site.addTicket(site.admin, picky, { ticketTypeId: picky.ticketTypes[0].id });
  await site.call(undefined, 'POST /contact', {
    name: ARABIC,
    email: 'visitor@example.com',
    subject: LONG,
    message: LONG,
  });
  return { event, posts: await addPosts(site) };
}
