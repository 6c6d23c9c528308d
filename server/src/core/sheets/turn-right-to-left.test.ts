import { ENGLISH, languageOf } from '@foyer-club/shared/internal/rules';
import { strFromU8, unzipSync } from 'fflate';
import { writeXlsx } from './write-xlsx';

const PAGES = 40;

async function exportIn(language) {
  let pagesRead = 0;
  async function* readPages(size) {
    for (; pagesRead < PAGES; pagesRead++) {
      // With a zip's own mark, and the tag that is amended.
      yield Array.from({ length: size }, (_, row) => `${pagesRead} ${row} PK\x07\x08 <sheetView `);
    }
  }
  const columns = [{ heading: 'الاسم', width: 9, read: (row) => row }];
  const chunks = [];
  let sentEarly = 0;
  for await (const chunk of writeXlsx({ name: 'A', fileName: 'a', columns, readPages }, language)) {
    chunks.push(chunk);
    if (pagesRead < PAGES) sentEarly += chunk.length;
  }
  const file = Buffer.concat(chunks);
  const parts = Object.entries(unzipSync(file)).map(([name, xml]) => [name, strFromU8(xml)]);
  return { parts: Object.fromEntries(parts), shareSentEarly: sentEarly / file.length };
}

test('a right-to-left workbook is sent as it is read, and differs only in its direction', async () => {
  const { parts } = await exportIn(ENGLISH);
  const turned = await exportIn(languageOf('ar', 'latn', {}));
  const sheet = 'xl/worksheets/sheet1.xml';
  parts[sheet] = parts[sheet].replace('<sheetView ', '$&rightToLeft="1" ');
  expect(turned.parts).toEqual(parts);
  expect(turned.shareSentEarly).toBeGreaterThan(0.5);
});
