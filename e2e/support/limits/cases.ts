import { gzipSync } from 'node:zlib';
import { archiveOf, entriesOf, tarOf, workbook } from '@foyer-club/server/testing';
import * as pictures from './pictures';
import { formCall, jsonCall, MEGABYTE, type Call } from './send';

type Make = () => Call | Promise<Call>;

const POST = { title: 'Sample post', description: 'A sample.' };
const HEADER = ['Name', 'Email'];

const post = (content: string) =>
  formCall('POST /blogs/create', { ...POST, blogType: 'content', content });
const gallery = (images: Buffer) =>
  formCall('POST /blogs/create', { ...POST, blogType: 'images', imageSize: 'square', images });
const logo = (logo: Buffer) => formCall('PUT /club/logo', { logo });
export const blogFile = (size: number) =>
  formCall('POST /blogs/create', { ...POST, blogType: 'file', file: Buffer.alloc(size) });
const list = (file: Buffer | string, route = 'import') =>
  formCall(`POST /user/${route}`, { file: Buffer.from(file) });
const preview = (file: Buffer | string) => list(file, 'import/preview');
export const archive = (body: Buffer): Call => ({
  line: 'POST /platform/modules/quiz/versions',
  type: 'application/gzip',
  body,
});

const jsonOf = (size: number) => jsonCall('POST /blogs/preview', '{"content":"Hi"}'.padEnd(size));
const people = (count: number) =>
  Array.from({ length: count }, (_, n) => [`Sample ${n}`, `sample${n}@example.edu`]);
const csvOf = (count: number) => [HEADER, ...people(count)].join('\n');
const smallPicture = () => pictures.plain(16, 9).jpeg().toBuffer();
/** Gzip members follow each other, so a gigabyte costs no more to make than a megabyte. */
const zeros = (megabytes: number) => Array(megabytes).fill(gzipSync(Buffer.alloc(MEGABYTE)));
const hugeEntry = (type: 'File' | 'ExtendedHeader') =>
  Buffer.concat([archiveOf([{ path: 'huge', type, size: 1024 * MEGABYTE }]), ...zeros(1024)]);

/** A module of exactly so many files and bytes, its manifest included. */
function moduleOf(count: number, bytes: number) {
  const small = Object.fromEntries(Array.from({ length: count - 3 }, (_, n) => [`${n}.txt`, '']));
  const entriesWith = (size: number) =>
    entriesOf({ name: 'quiz', files: { ...small, 'large.txt': 'x'.repeat(size) } });
  const trial = entriesWith(bytes).reduce((sum, { content }) => sum + content.length, 0);
  return archive(archiveOf(entriesWith(2 * bytes - trial)));
}

const sharedStrings = (megabytes: number) =>
  workbook(
    { List: [HEADER] },
    {
      'xl/sharedStrings.xml': `<sst>${'<si><t>ب</t></si>'.repeat((megabytes * MEGABYTE) / 18)}</sst>`,
    },
  );

/** Refused for their size, and so before they have all been sent. */
export const TOO_LONG: [what: string, cause: string, make: Make][] = [
  ['a JSON body', '1 MB', () => jsonOf(30 * MEGABYTE)],
  [
    'a form’s text',
    '4 MB',
    async () =>
      formCall('POST /blogs/create', { a: 'x'.repeat(5 * MEGABYTE), b: Buffer.alloc(MEGABYTE) }),
  ],
  ['an image', '20 MB', () => logo(Buffer.alloc(40 * MEGABYTE))],
  ['a blog file', '50 MB', () => blogFile(60 * MEGABYTE)],
  ['a list', '10 MB', () => list(Buffer.alloc(30 * MEGABYTE))],
  ['a module', '50 MB', () => archive(Buffer.alloc(70 * MEGABYTE))],
];

export const REFUSED: [what: string, status: number, cause: string, make: Make][] = [
  ['JSON of 1 MB and a byte', 413, '1 MB', () => jsonOf(MEGABYTE + 1)],
  [
    'JSON nested 500,000 deep',
    413,
    '50,000 values',
    () =>
      jsonCall('POST /blogs/preview', `{"content":${'['.repeat(500_000)}${']'.repeat(500_000)}}`),
  ],
  ['a post of 500,001 characters', 400, '500,000', () => post('x'.repeat(500_001))],
  ['Markdown nested 500,000 deep', 400, '32 deep', () => post('>'.repeat(500_000))],
  ['HTML nested 100,000 deep', 400, '5,000 deep', () => post('<div>'.repeat(100_000))],
  ['a page of 101', 400, '100', () => ({ line: 'GET /events/all/1/101' })],

  [
    'an image of 20 MB and a byte',
    413,
    '20 MB',
    async () => gallery(pictures.paddedTo(20 * MEGABYTE + 1, await smallPicture())),
  ],
  [
    'a PNG a row past 120 megapixels',
    413,
    '120 megapixels',
    () => logo(pictures.pngDeclaring(12_000, 10_001)),
  ],
  [
    'a PNG of 10 gigapixels',
    413,
    '120 megapixels',
    () => logo(pictures.pngDeclaring(100_000, 100_000)),
  ],
  [
    'a WebP of 256 megapixels',
    413,
    '120 megapixels',
    async () => gallery(await pictures.losslessWebpDeclaring(16_000, 16_000)),
  ],
  [
    'a GIF of 256 megapixels',
    413,
    '120 megapixels',
    () => gallery(pictures.gifDeclaring(16_000, 16_000)),
  ],
  [
    'a GIF of 1,000 large frames',
    413,
    '120 megapixels',
    () => gallery(pictures.gifDeclaring(1000, 1000, 1000)),
  ],
  [
    'a GIF of 100,000 tiny frames',
    413,
    '5,000 frames',
    () => gallery(pictures.gifDeclaring(1, 1, 100_000)),
  ],
  ['a huge TIFF', 415, 'TIF format', async () => gallery(await pictures.tiffDeclaring(65_000))],
  ['a huge SVG', 415, 'SVG format', () => gallery(pictures.svgDeclaring(1_000_000))],
  [
    'a progressive JPEG of 120 megapixels',
    413,
    '150 MB of memory',
    async () => logo(await pictures.progressiveJpegDeclaring(12_000, 10_000)),
  ],
  [
    'an interlaced PNG of 120 megapixels',
    413,
    '150 MB of memory',
    () => logo(pictures.pngDeclaring(12_000, 10_000, { interlaced: true })),
  ],
  [
    'a PNG a million pixels wide',
    413,
    '150 MB of memory',
    () => logo(pictures.pngDeclaring(1_000_000, 120)),
  ],
  [
    'a GIF of 120 megapixels',
    413,
    '150 MB of memory',
    () => gallery(pictures.gifDeclaring(12_000, 10_000)),
  ],

  ['a file of 50 MB and a byte', 413, '50 MB', () => blogFile(50 * MEGABYTE + 1)],

  ['a list of 10 MB and a byte', 413, '10 MB', () => list(csvOf(1).padEnd(10 * MEGABYTE + 1))],
  ['a list of 50,001 rows', 413, '50,000 rows', () => list(csvOf(50_001))],
  ['a list of one 10 MB cell', 400, 'No header', () => list('x'.repeat(10 * MEGABYTE))],
  ['a list of 10 million commas', 413, '5 million cells', () => list(','.repeat(10 * MEGABYTE))],
  [
    'a workbook with a far-away cell',
    413,
    '5 million cells',
    () => list(workbook({ List: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' })),
  ],
  ['a workbook with 70 MB of shared strings', 413, '32 MB', () => list(sharedStrings(70))],

  ['a module of 50 MB and a byte', 413, '50 MB', () => moduleOf(3, 50 * MEGABYTE + 1)],
  ['a module of 2,001 files', 413, '2,000 files', () => moduleOf(2001, MEGABYTE)],
  ['a module with a gigabyte entry', 413, '50 MB', () => archive(hugeEntry('File'))],
  [
    'a module with a gigabyte pax header',
    400,
    'special file',
    () => archive(hugeEntry('ExtendedHeader')),
  ],
  [
    'a module with a gigabyte of padding',
    413,
    '50 MB',
    () => archive(Buffer.concat([gzipSync(tarOf([])), ...zeros(1024)])),
  ],
  ['a module gzipped twice', 400, 'gzipped twice', () => archive(gzipSync(hugeEntry('File')))],
];

export const ACCEPTED: [what: string, make: Make][] = [
  ['JSON of 1 MB', () => jsonOf(MEGABYTE)],
  [
    'a post of 500,000 characters',
    () => post('نص **غامق** و[رابط](https://example.edu)\n\n'.repeat(20_000).slice(0, 500_000)),
  ],
  ['a page of 100', () => ({ line: 'GET /events/all/1/100' })],
  [
    'a JPEG of 20 MB and 120 megapixels',
    async () =>
      logo(
        pictures.paddedTo(
          20 * MEGABYTE,
          await pictures.plain(12_000, 10_000).jpeg({ optimiseCoding: false }).toBuffer(),
        ),
      ),
  ],
  [
    'a progressive JPEG of 52 megapixels',
    async () => gallery(await pictures.progressiveJpegDeclaring(8000, 6500)),
  ],
  ['a file of 50 MB', () => blogFile(50 * MEGABYTE)],
  [
    'a list of 10 MB and 50,000 rows',
    () =>
      preview(
        csvOf(50_000)
          .replaceAll('\n', `,${'x'.repeat(170)}\n`)
          .concat(',')
          .padEnd(10 * MEGABYTE, 'x'),
      ),
  ],
  [
    'a workbook that declares 17 billion cells',
    () =>
      preview(workbook({ List: [HEADER, ...people(1)] }, {}, '<dimension ref="A1:XFD1048576"/>')),
  ],
];

export const largestModule = () => moduleOf(2000, 50 * MEGABYTE);

/** Within every limit, and as costly as that allows. Some are refused once they have been read. */
export const COSTLIEST: [what: string, status: number, make: Make][] = [
  [
    'a PNG of 120 megapixels',
    200,
    async () => logo(await pictures.plain(12_000, 10_000).png({ compressionLevel: 1 }).toBuffer()),
  ],
  [
    'a 16-bit PNG of 120 megapixels',
    200,
    async () =>
      logo(
        await pictures
          .plain(12_000, 10_000)
          .toColourspace('rgb16')
          .png({ compressionLevel: 1 })
          .toBuffer(),
      ),
  ],
  [
    'an interlaced PNG of 38 megapixels',
    200,
    async () =>
      logo(
        await pictures.plain(7000, 5400).png({ progressive: true, compressionLevel: 1 }).toBuffer(),
      ),
  ],
  [
    'a GIF of 19 megapixels',
    201,
    async () => gallery(await pictures.plain(4900, 4000).gif({ effort: 1 }).toBuffer()),
  ],
  [
    'a WebP of 120 megapixels',
    201,
    async () => gallery(await pictures.plain(12_000, 10_000).webp({ effort: 0 }).toBuffer()),
  ],
  [
    'a post that takes too long to format',
    400,
    () => post('<div>x\n\n'.repeat(9000) + '<div></div>'.repeat(38_000)),
  ],
  ['a list of 5 million commas', 400, () => list(`x${','.repeat(5_000_000)}`)],
  ['a workbook with 31 MB of shared strings', 400, () => list(sharedStrings(31))],
  [
    'a workbook of 50,000 rows and 8 columns',
    200,
    () =>
      preview(
        workbook({
          List: [HEADER, ...people(50_000).map((row) => [...row, ...Array(6).fill('إجابة قصيرة')])],
        }),
      ),
  ],
  ['50,000 new accounts', 200, () => list(csvOf(50_000))],
];
