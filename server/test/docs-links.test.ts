import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const ROOT = resolve(__dirname, '../..');
const DOCS = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
const PAGES = ['README.md', 'CHANGELOG.md', ...DOCS.map((name) => join('docs', name))].filter(
  (name) => name.endsWith('.md'),
);

const proseOf = (file: string) => readFileSync(file, 'utf8').replace(/^```[^]*?^```$/gm, '');

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file: string) =>
  [...proseOf(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function resolves(page: string, link: string) {
  const [path, anchor] = link.split('#');
  const target = path ? resolve(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

test('every relative link and picture in the docs resolves, with its anchor', () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(join(ROOT, page)).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => ({
      page,
      link,
    })),
  );

  expect(links).not.toEqual([]);
  expect(links.filter(({ page, link }) => !resolves(join(ROOT, page), link))).toEqual([]);
});
