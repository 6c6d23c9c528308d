import type { ModuleStatus } from '@foyer-club/shared';
import { sampleModule } from '@foyer-club/shared/internal/samples';

/** A team's module whose collections have every kind of field and rule between them. */
export function sampleLending(changes: Partial<ModuleStatus> = {}): ModuleStatus {
  return sampleModule({
    name: 'lending',
    title: 'Sample lending',
    description: 'Lend kit at an event.',
    builtinVersion: undefined,
    schema: {
      perEvent: true,
      collections: {
        items: {
          label: { en: 'Items', ar: 'الأدوات' },
          fields: {
            event: { type: 'event' },
            name: { type: 'text', label: 'Name' },
            due: { type: 'date', label: 'Due', optional: true },
            photo: { type: 'picture', label: 'Photo', optional: true },
            manual: { type: 'file', label: 'Manual', optional: true },
            serial: { type: 'text', label: 'Serial', optional: true, read: ['owner'] },
            checked: {
              type: 'boolean',
              label: 'Checked',
              optional: true,
              write: ['admin', 'host'],
            },
          },
          read: ['anyone'],
          create: ['user', 'member', 'scanner', 'admin'],
          update: ['host', 'admin', 'owner'],
          remove: ['admin'],
          readWhen: { checked: true },
          openWhen: 'open',
        },
        loans: {
          label: 'Loans',
          fields: { item: { type: 'record', of: 'items', label: 'Item' } },
          read: ['owner', 'admin'],
          readOwner: ['host', 'admin'],
          create: ['holder'],
          remove: ['owner'],
          unique: ['owner', 'item'],
          limit: { by: ['item'], max: 5 },
        },
        ratings: {
          fields: {
            loan: { type: 'record', of: 'loans' },
            stars: { type: 'number', label: 'Stars' },
          },
          read: ['host'],
          create: ['attendee'],
          anonymous: true,
          counts: { by: ['stars'], read: ['admin'] },
        },
      },
      settings: {
        open: { type: 'boolean', label: 'Open', default: true },
        greeting: { type: 'text', label: 'Greeting', hint: 'Above the list.', default: 'Hello' },
        days: { type: 'number', label: 'Days', min: 1 },
        closes: { type: 'date', label: 'Closes' },
        desk: { type: 'choice', label: 'Desk', of: ['East', 'West'] },
      },
    },
    settings: { open: true, greeting: 'Welcome', days: 3 },
    stored: { records: { items: 1200, loans: 1, ratings: 0 }, fileBytes: 2048 },
    ...changes,
  });
}
