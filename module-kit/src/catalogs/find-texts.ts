import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { readDeclaration } from '../build/read-declaration.js';
import { mapLabels } from './map-labels.js';

export interface FoundText {
  msgid: string;
  msgid_plural?: string;
  msgctxt?: string;
  file: string;
}

/** Which arguments of each function are English texts. Its values follow them. */
const TEXT_ARGUMENTS = new Map([
  ['t', [0]],
  ['plural', [1, 2]],
]);

function contextIn(values: ts.Expression | undefined): ts.Expression | undefined {
  if (!values || !ts.isObjectLiteralExpression(values)) return undefined;
  return values.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => ts.isIdentifier(name) && name.text === 'context')?.initializer;
}

function textsInSource(dir: string, file: string): FoundText[] {
  const source = ts.createSourceFile(
    file,
    readFileSync(join(dir, file), 'utf8'),
    ts.ScriptTarget.Latest,
  );
  const found: FoundText[] = [];

  function literal(node: ts.Node): string {
    if (ts.isStringLiteralLike(node)) return node.text;
    const { line } = source.getLineAndCharacterOfPosition(node.getStart(source));
    throw new Error(`${file}:${line + 1}: write the text out in quotes, so that it can be found.`);
  }

  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const places = TEXT_ARGUMENTS.get(node.expression.text) ?? [];
      const [msgid, msgid_plural] = places.map((place) => literal(node.arguments[place] ?? node));
      const context = contextIn(node.arguments[Math.max(...places) + 1]);
      if (msgid) found.push({ msgid, msgid_plural, msgctxt: context && literal(context), file });
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return found;
}

async function textsInDeclaration(dir: string): Promise<FoundText[]> {
  const file = 'module.config.ts';
  if (!existsSync(join(dir, file))) return [];
  const found: FoundText[] = [];
  mapLabels(await readDeclaration(dir), (label) => {
    if (typeof label === 'string') found.push({ msgid: label, file });
    return label;
  });
  return found;
}

/** Every text that the package in `dir` gives to `t` or `plural`, and its declaration's. */
export async function findTexts(dir: string): Promise<FoundText[]> {
  const files = readdirSync(join(dir, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(type-)?test\./.test(file))
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .sort();
  return [...(await textsInDeclaration(dir)), ...files.flatMap((file) => textsInSource(dir, file))];
}
