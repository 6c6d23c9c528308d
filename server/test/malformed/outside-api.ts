import { unsubscribeLinks } from '../../src/accounts/subscriptions/subscriptions';
import { addPublishedBlog, pictureFile } from '../sample-blogs';
import { addEvent, getTicket, sampleCover } from '../sample-events';
import { publish } from '../sample-modules';
import type { TestSite } from '../test-site';

const FIXED = [
  ...['/logIn', '/calendar.ics', '/feed.xml', '/sitemap.xml', '/robots.txt', '/favicon.svg'],
  ...['/offline.json', '/manifest.webmanifest', '/service-worker.js', '/icon-192.png'],
];

/** One record of each kind, their ids, and valid calls to the routes that the description leaves out. */
export async function setScene(t: TestSite) {
  const [admin, holder] = [await t.newAccount('admin'), await t.newAccount()];
  const event = await addEvent(admin, { coverImage: await sampleCover() });
  const ticket = await getTicket(t, holder, event);
  const picture = await pictureFile();
  const gallery = await addPublishedBlog(admin, {
    blogType: 'images',
    imageSize: 'square',
    images: picture,
  });
  const download = await addPublishedBlog(admin, { blogType: 'file', file: picture });
  await publish(admin, { name: 'scene', routes: ['/scene/:id'] });
  const oneClick = new URL((await unsubscribeLinks(t.site, holder.id))!.oneClick);

  const calls = [
    ...FIXED.map((path) => ['GET', path, path]),
    ['GET', '/uploads/eventsImage/{name}', `/uploads/eventsImage/${event.coverImage}?w=480`],
    ['GET', '/uploads/blogImages/{name}', `${gallery.images[0]}?w=480`],
    ['GET', '/uploads/blogFiles/{name}', download.files[0]],
    ['GET', '/uploads/qrcodes/{name}', `/uploads/qrcodes/${ticket.qrCode}`],
    ['GET', '/modules/{name}/{version}/{file}', '/modules/scene/1/entry.js'],
    ['GET', '/assets/{file}', '/assets/missing.js'],
    ['GET', '/{page}/{id}', `/scene/${event.id}?safe=0&preview=x`],
    ['GET', oneClick.pathname, oneClick.pathname + oneClick.search],
    ['POST', oneClick.pathname, oneClick.pathname + oneClick.search],
  ];
  return { calls, ids: [holder.id, event.id, ticket.id, ticket.code, gallery.id, 'scene'] };
}
