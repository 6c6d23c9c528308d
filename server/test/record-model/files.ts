import { recordForm } from '../sample-record-files';
import type { Fields } from './model';
import type { Run } from './run';

interface ModelFile {
  name: string;
  size: number;
  url: string;
}

let count = 0;

/** A new file as the model expects to be shown it. No two have one size. */
export function newFile({ model }: Run): ModelFile {
  const name = model.rules('posts').anonymous ? 'file.txt' : 'sample.txt';
  return { name, size: ++count, url: expect.stringContaining('?token=') };
}

/** The request that writes these fields. */
export function bodyOf(sent: Fields) {
  const { file, ...fields } = sent as { file?: ModelFile };
  return file
    ? recordForm(fields, { file: new File(['x'.repeat(file.size)], 'sample.txt') })
    : sent;
}

/** By run: the size of the file behind each link that any reader has been given. */
const given = new WeakMap<Run, Map<string, number>>();

/** Only its readers get a file's link, which opens that file for as long as a record holds it. */
export async function checkFiles(run: Run) {
  const { t, admin, model, module, readers, seen } = run;
  const links = given.get(run) ?? new Map<string, number>();
  given.set(run, links);
  const records = model.records.filter(({ fields }) => fields.file);
  const held = records.map(({ fields }) => fields.file as ModelFile);

  const fresh = new Set<string>();
  for (const record of records) {
    const reads = readers.map(async (reader) => {
      const { body } = await reader.caller.get(module.path(record.collection, record.id));
      const { file } = body.data ?? {};
      const mayRead =
        model.mayRead(reader, record) && model.fieldAllows('read', 'file', reader, record);
      expect([reader.label, file]).toEqual([
        reader.label,
        mayRead ? record.fields.file : undefined,
      ]);
      seen(file ? 'file shown' : 'file kept back');
      if (!file) return;
      links.set(file.url, file.size);
      fresh.add(file.url);
    });
    await Promise.all(reads);
  }

  for (const [url, size] of links) {
    const { statusCode, body } = await t.app.inject(url);
    if (fresh.has(url)) {
      expect(body).toHaveLength(size);
      expect((await t.app.inject(url.split('?')[0])).statusCode).toBe(403);
    } else if (!held.some((file) => file.size === size)) {
      expect(statusCode).toBe(404);
      seen('file gone');
    }
  }

  const { modules } = (await admin.get('/platform/modules')).body;
  const { stored } = modules.find(({ name }) => name === module.name);
  expect(stored.fileBytes).toBe(held.reduce((sum, { size }) => sum + size, 0));
}
