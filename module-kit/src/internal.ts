// Pieces of the build, for Foyer's server and benchmark. Not for modules.
export { baseConfig } from './build/base-config.js';
export { buildModuleDrawing } from './build/build-drawing.js';
export { shellConfig } from './build/build-shell.js';
export { compile } from './build/compile.js';
export { chunkNameOf } from './build/module-config.js';
export {
  replaceFolder,
  sha256,
  withCompressedCopies,
  type OutputFiles,
} from './build/output-files.js';
export { componentsOf } from './build/read-declaration.js';
export { emitCatalogs } from './catalogs/emit-catalogs.js';
export { entriesOf, parseCatalog, readCatalog } from './catalogs/read-catalog.js';
