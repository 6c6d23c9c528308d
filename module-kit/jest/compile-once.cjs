// Jest compiles every module again for each test file. A `vm.Script` belongs to no context, so a
// worker can keep it. Each test file still runs the module anew, and shares none of its state.
const { setFlagsFromString } = require('node:v8');
const vm = require('node:vm');

setFlagsFromString('--no-flush-bytecode');
// Optimised code does belong to a context, and ends with its test file. Only the hottest repays it.
setFlagsFromString('--interrupt-budget=2000000');

const { compileFunction } = vm;
const kept = new Map();

function compileOnce(source, parameters, options) {
  if (!options?.parsingContext) return compileFunction(source, parameters, options);

  const { filename, parsingContext } = options;
  const opening = `(function (${parameters}) {`;
  let entry = kept.get(filename);
  if (entry?.source !== source || entry.opening !== opening) {
    try {
      const script = new vm.Script(`${opening}${source}\n})`, {
        filename,
        columnOffset: -opening.length,
      });
      kept.set(filename, (entry = { source, opening, script }));
    } catch {
      // This accepts a hashbang, and reports a syntax error as Jest expects it.
      return compileFunction(source, parameters, options);
    }
  }
  return entry.script.runInContext(parsingContext);
}

// Where Jest can run ES modules, `import()` is tied to one test file.
if (!vm.SourceTextModule) vm.compileFunction = compileOnce;
