import { formOf } from './api';
import { samplePicture } from './sample-picture';
import type { Site } from './site';

const LONG =
  'A sample title that goes on well past one line, with Pneumonoultramicroscopicsilicovolcanoconiosis_and_more in it';
const ARABIC = 'ورشة تجريبية في البرمجة والذكاء الاصطناعي';
const ARTICLE = `## A heading\n\n${'Sample words. '.repeat(80)}\n\n${ARABIC}\n\n\`\`\`\n${'wide_code '.repeat(30)}\n\`\`\`\n\n| A | B |\n|-|-|\n| 1 | [link](https://example.com) |`;

async function addPosts(site: Site) {
  const picture = new File([await samplePicture()], 'sample.png');
  const posts = [
    { blogType: 'link', link: `https://example.com/${'long/'.repeat(30)}` },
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

/** Something for every screen to show, with the long and Arabic text that breaks layouts. */
export async function setFullScene(site: Site) {
  const event = await site.addEvent({
    title: LONG,
    location: LONG,
    description: ARABIC,
    price: '1.250',
  });
  const online = await site.addEvent({
    title: ARABIC,
    eventType: 'online',
    meetingLink: 'https://meet.example.com/a',
  });
  const holder = await site.addAccount('user', 'حساب تجريبي باسم طويل جدا لاختبار العرض');
  for (const person of [site.admin, holder]) await site.addTicket(person, event);
  await site.addTicket(site.admin, online);
  await site.call(undefined, 'POST /contact', {
    name: ARABIC,
    email: 'visitor@example.com',
    subject: LONG,
    message: LONG,
  });
  return { event, posts: await addPosts(site) };
}
