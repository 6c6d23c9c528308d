import { addEvent } from '../../../test/sample-events';
import { useTestSite } from '../../../test/test-site';
import { writeCalendar } from './write-calendar';
import { feedWriter } from './write-feed';

const t = useTestSite();
const FEED = { name: 'BEGIN:VEVENT '.repeat(9), ttl: 3600 };

test('the feed is what the library would write, as events come, change and go', async () => {
  const admin = await t.newAccount('admin');
  await addEvent(admin, { description: `${'مرحبا '.repeat(30)}\nEND:VCALENDAR` });
  await addEvent(admin);
  const [first, second] = await t.site.db.read.selectFrom('events').selectAll().execute();

  const writeFeed = feedWriter(t.site);
  for (const events of [[], [first], [second, first], [first, { ...second, title: 'New' }], []]) {
    expect(writeFeed(events, FEED)).toBe(writeCalendar(t.site, events, FEED));
  }
});
