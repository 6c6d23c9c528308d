import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { describeExport } from './describe-export.js';

const ENTRIES = ['.', './data', './forms', './offline', './rules', './testing'];

const byName = (a, b) => a.name.localeCompare(b.name, 'en');

function createProgram(dir, files) {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} };
  const { options } = ts.getParsedCommandLineOfConfigFile(join(dir, 'tsconfig.json'), {}, host);
  return ts.createProgram(files, options);
}

function readTokens(dir) {
  const css = readFileSync(join(dir, 'src/styles/tokens.css'), 'utf8');
  return [...new Set(css.match(/--[\w-]+(?=:)/g))];
}

/** Everything that a module can take from the package in `dir`. */
export function readContract(dir) {
  const manifest = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  const files = ENTRIES.map((entry) => join(dir, manifest.exports[entry]));
  const program = createProgram(dir, files);
  const checker = program.getTypeChecker();
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function readExport(exported) {
    const { name } = exported;
    const symbol = resolve(exported);
    const file = symbol.declarations[0].getSourceFile();
    const [, origin] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file.fileName) ?? [];
    const isValue = Boolean(symbol.flags & ts.SymbolFlags.Value);
    if (origin) return { name, isValue, signature: `re-export ${name} // from ${origin}` };

    const needsComment = isValue && symbol.getDocumentationComment(checker).length === 0;
    return {
      name,
      isValue,
      isApiType: file.fileName.endsWith('/generated-types.ts'),
      signature: describeExport(name, symbol, checker),
      undocumentedAt: needsComment ? relative(join(dir, '..'), file.fileName) : undefined,
    };
  }

  const slotProps = resolve(exportsOf(files[0]).find(({ name }) => name === 'SlotProps'));
  return {
    entries: ENTRIES.map((entry, index) => ({
      name: manifest.name + entry.slice(1),
      exports: exportsOf(files[index]).map(readExport).sort(byName),
    })),
    tokens: readTokens(dir),
    slots: checker
      .getDeclaredTypeOfSymbol(slotProps)
      .getProperties()
      .map((slot) => ({ name: slot.name, props: slot.valueDeclaration.type.getText() }))
      .sort(byName),
  };
}
