import { isAbsolute, join } from 'node:path';
import { emitCatalogs } from '@foyer-club/module-kit/internal';

const isBundled = (request) =>
  request.startsWith('.') || isAbsolute(request) || request.startsWith('@foyer-club/');

// Bundles the server with shared's rules, so the installed package needs no workspace.
export default {
  mode: 'none',
  target: 'node20',
  entry: {
    index: './src/index.ts',
    'content-worker': './src/core/rich-text/content-worker.ts',
    'list-worker': './src/accounts/import/reading/list-worker.ts',
    'picture-worker': './src/core/uploads/picture-worker.ts',
  },
  devtool: false,
  output: { module: true, clean: true, filename: '[name].js', library: { type: 'module' } },
  resolve: { extensions: ['.ts', '.js'] },
  externalsType: 'module-import',
  externals: async ({ request }) => (isBundled(request) ? undefined : request),
  plugins: [emitCatalogs([join(import.meta.dirname, '../shared'), import.meta.dirname])],
  optimization: {
    emitOnErrors: false,
    concatenateModules: true,
    usedExports: true,
    sideEffects: true,
  },
  module: {
    parser: { javascript: { importMeta: false, url: false } },
    rules: [
      {
        test: /\.ts$/,
        loader: 'builtin:swc-loader',
        options: { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } },
      },
    ],
  },
};
