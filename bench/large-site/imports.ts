import { workbook } from '@foyer-club/server/testing';
import { withData } from '../support/open-data';
import type { Reply } from './client';
import { compareSizes, type Growth } from './compare-sizes';
import { samplePerson } from './sample-people';
import { range } from './sample-shape';
import type { Pair, SampleSite } from './sample-site';

// Few, since each takes seconds.
const ROUNDS = 3;

const IMPORT_FORMATS = {
  csv: (rows: string[][]): Buffer => Buffer.from(rows.map((row) => row.join()).join('\r\n')),
  xlsx: (rows: string[][]): Buffer => workbook({ Members: rows }),
};
type Format = keyof typeof IMPORT_FORMATS;

let nextPerson = 100_000;

/** Writes a list of new people, and gives a function that imports it. */
export async function prepareImport(
  { send }: SampleSite,
  format: Format,
  count: number,
): Promise<() => Promise<Reply>> {
  const rows = range(count, () => {
    const { name, email, phoneNumber } = samplePerson(nextPerson++);
    return [name, email, phoneNumber!];
  });
  const file = IMPORT_FORMATS[format]([['Name', 'Email', 'Phone Number'], ...rows]);
  const form = new FormData();
  form.set('file', new File([new Uint8Array(file)], `sample.${format}`));
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());
  return () => send('/api/user/import', body, encoded.headers.get('content-type')!);
}

/** Imports as many new people as the site began with. */
async function importPeople(sample: SampleSite, format: Format): Promise<number> {
  const { site, shape } = sample;
  const { text, time } = await (await prepareImport(sample, format, shape.users))();
  const added = JSON.parse(text()).users.length;
  if (added !== shape.users) throw new Error(`${added} of ${shape.users} people were imported.`);
  // Sending the rest of the invitations would slow the next round.
  await withData(site, ({ db }) => db.write((trx) => trx.deleteFrom('outbox').execute()));
  return time;
}

export const timeImport = (pair: Pair, format: Format): Promise<Growth> =>
  compareSizes(pair, `Import users, ${format}`, ROUNDS, (site) => importPeople(site, format));
