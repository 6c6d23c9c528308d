import { posix } from 'node:path';
import { XMLParser } from 'fast-xml-parser';
import { indexOf, MOST_COLUMNS } from './sheet';

/** What a workbook says about a sheet beside its values, which is all that the reader gives. */
export interface Layout {
  hidden: boolean;
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** The cells' `mailto:` links, by row number and then by column. */
  links: Map<number, Record<number, string>>;
}

type Parts = Map<string, Buffer>;
type Attributes = Partial<Record<string, string>>;

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  htmlEntities: true,
  trimValues: false,
  isArray: (name) => name === 'tag',
});

/** Starting the parser costs more than a tag does, and a list may have a link in every row. */
const TAGS_AT_ONCE = 1000;

const parseTags = (tags: string[]): Attributes[] =>
  (parser.parse(tags.join('')) as { tag?: Attributes[] }).tag ?? [];

const LINK_FORMULA =
  /<(?:\w+:)?c\s[^<>]*?\br="(\w+)"[^<>]*>\s*<(?:\w+:)?f[^<>]*>HYPERLINK\((?:"|&quot;)(mailto:[^"&<]*)/gi;

/** The attributes of each tag of a name. Parsing a whole sheet would take many times its size. */
function* tagsIn(xml: string, name: string, having = ''): Generator<Attributes> {
  const tags = new RegExp(`<(?:\\w+:)?${name}((?:\\s+[\\w:]+=(?:"[^"<]*"|'[^'<]*'))+)`, 'g');
  let batch: string[] = [];
  for (const [, attributes = ''] of xml.matchAll(tags)) {
    if (attributes.includes(having)) batch.push(`<tag${attributes}/>`);
    if (batch.length < TAGS_AT_ONCE) continue;
    yield* parseTags(batch);
    batch = [];
  }
  yield* parseTags(batch);
}

/** What a part refers to, by id. */
function targetsOf(parts: Parts, path: string): Map<string | undefined, string> {
  const xml = parts.get(`${posix.dirname(path)}/_rels/${posix.basename(path)}.rels`);
  const tags = [...tagsIn(xml?.toString() ?? '', 'Relationship')];
  return new Map(tags.map(({ Id, Target = '' }) => [Id, Target]));
}

const isHidden = ({ hidden }: Attributes): boolean => hidden === '1' || hidden === 'true';

function readLinks(xml: string, targets: Map<string | undefined, string>): Layout['links'] {
  const links: Layout['links'] = new Map();
  function add(cell = '', target = ''): void {
    const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(cell) ?? [];
    if (!letters || !/^mailto:/i.test(target)) return;
    const link = target.replace('%40', '@').replace(/%2B/gi, '+');
    links.set(Number(row), { ...links.get(Number(row)), [indexOf(letters)]: link });
  }
  for (const { ref, id } of tagsIn(xml, 'hyperlink')) add(ref, targets.get(id));
  for (const [, cell, target] of xml.matchAll(LINK_FORMULA)) add(cell, target);
  return links;
}

function readSheetLayout(parts: Parts, path: string): Omit<Layout, 'hidden'> {
  const xml = parts.get(path)?.toString('latin1') ?? '';
  const hiddenRows = new Set<number>();
  for (const row of tagsIn(xml, 'row', 'hidden')) if (isHidden(row)) hiddenRows.add(Number(row.r));
  const hiddenColumns = new Set<number>();
  for (const { min, max } of [...tagsIn(xml, 'col', 'hidden')].filter(isHidden)) {
    const last = Math.min(Number(max), MOST_COLUMNS);
    for (let at = Math.max(Number(min), 1); at <= last; at += 1) hiddenColumns.add(at - 1);
  }
  return { hiddenRows, hiddenColumns, links: readLinks(xml, targetsOf(parts, path)) };
}

/** Each sheet's layout, by its name. */
export function readLayouts(parts: Parts): Map<string | undefined, Layout> {
  const workbook = 'xl/workbook.xml';
  const targets = targetsOf(parts, workbook);
  const sheets = [...tagsIn(parts.get(workbook)?.toString() ?? '', 'sheet')];
  return new Map(
    sheets.map(({ name, id, state = 'visible' }) => {
      const path = posix.resolve('/xl', targets.get(id) ?? '').slice(1);
      return [name, { hidden: state !== 'visible', ...readSheetLayout(parts, path) }];
    }),
  );
}
