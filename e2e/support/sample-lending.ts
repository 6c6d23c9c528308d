import { formOf } from './api';
import { publishModule } from './sample-module';
import { samplePicture } from './sample-picture';
import type { Site } from './site';

const items = {
  label: { en: 'Items', ar: 'الأدوات' },
  fields: {
    event: { type: 'event' },
    name: { type: 'text', label: { en: 'Name', ar: 'الاسم' } },
    photo: { type: 'picture', optional: true, label: { en: 'Photo', ar: 'الصورة' } },
    checked: {
      type: 'boolean',
      optional: true,
      write: ['host', 'admin'],
      label: { en: 'Checked', ar: 'مفحوصة' },
    },
  },
  read: ['holder', 'host', 'admin'],
  create: ['holder', 'admin'],
  update: ['owner', 'host', 'admin'],
  remove: ['owner', 'admin'],
  readWhen: { checked: true },
  openWhen: 'open',
};

const loans = {
  label: { en: 'Loans', ar: 'الإعارات' },
  fields: {
    event: { type: 'event' },
    item: { type: 'record', of: 'items', label: { en: 'Item', ar: 'الأداة' } },
  },
  read: ['owner'],
  create: ['holder', 'admin'],
  unique: ['owner', 'item'],
  limit: { by: ['item'], max: 5 },
  counts: { by: ['item'], read: ['holder', 'admin'] },
};

/** Publishes a team's module that stores data. A later version can let others read its items. */
export function publishLending(site: Site, version = '1.0.0', read = items.read) {
  const declaration = {
    title: { en: 'Sample lending', ar: 'إعارة تجريبية' },
    description: {
      en: 'Lend kit to those who come to an event.',
      ar: 'إعارة الأدوات لمن يحضر الفعالية.',
    },
    perEvent: true,
    collections: { items: { ...items, read }, loans },
    settings: {
      open: {
        type: 'boolean',
        default: true,
        label: { en: 'Take new items', ar: 'قبول أدوات جديدة' },
      },
      days: {
        type: 'number',
        min: 1,
        default: 7,
        label: { en: 'Days to return', ar: 'أيام الإعارة' },
      },
    },
  };
  return publishModule(site, { name: 'lending', version, declaration });
}

/** Switches it on for an event, and lends one item with a picture. */
export async function lendAt(site: Site, { id: event }: { id: string }, name: string) {
  await site.call(site.admin, `PUT /events/${event}/modules/lending`);
  const { data } = await site.call(
    site.admin,
    'POST /data/lending/items',
    formOf({
      fields: JSON.stringify({ event, name, checked: true }),
      photo: new File([await samplePicture()], 'sample.png'),
    }),
  );
  await site.call(site.admin, 'POST /data/lending/loans', { event, item: data.id });
}
