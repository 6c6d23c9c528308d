import type { Collections } from '@foyer-club/shared/internal/rules';
import { multipart } from './caller';
import { pictureFile } from './sample-blogs';
import { publishData } from './sample-records';
import type { Account } from './test-site';

/** Entries are public once an admin approves them, but their notes never are. */
export const FILE_COLLECTIONS = {
  entries: {
    fields: {
      event: { type: 'event', optional: true },
      title: { type: 'text', optional: true },
      photo: { type: 'picture', optional: true },
      notes: { type: 'file', optional: true, read: ['owner', 'admin'] },
      approved: { type: 'boolean', optional: true, write: ['admin'] },
      score: { type: 'number', optional: true, read: ['admin'], write: ['admin'] },
    },
    read: ['anyone'],
    create: ['user', 'admin'],
    update: ['owner', 'admin'],
    remove: ['owner', 'admin'],
    readWhen: { approved: true },
  },
  replies: {
    fields: { entry: { type: 'record', of: 'entries' }, notes: { type: 'file' } },
    read: ['owner', 'admin'],
    create: ['user', 'admin'],
    anonymous: true,
  },
} as const satisfies Collections;

export const notesFile = (content: string | Uint8Array<ArrayBuffer> = 'Sample notes') =>
  new File([content], 'notes.txt');

/** A record's body, with its files. */
export const recordForm = (fields: object, files: Record<string, Blob>) =>
  multipart({ fields: JSON.stringify(fields), ...files });

/** Stores a picture and a file in a new module, and gives the file as a reply shows it. */
export async function addFileRecord(admin: Account) {
  const { add } = await publishData(admin, { collections: FILE_COLLECTIONS });
  const form = recordForm({}, { photo: await pictureFile(), notes: notesFile() });
  return (await add(admin, 'entries', form)).notes;
}
