import { fileURLToPath } from 'node:url';
import { rspack, type Configuration } from '@rspack/core';

const BROWSERS = ['chrome >= 120', 'firefox >= 128', 'safari >= 16.4'];

const CATALOG_LOADER = fileURLToPath(
  new URL('../../dist/catalogs/catalog-loader.js', import.meta.url),
);

export interface BuildTarget {
  /** The package's folder. */
  dir: string;
  /** Starts the package's class names, so that no two packages share one. */
  name: string;
}

/** The one Rspack preset. The shell and every module are this, and their side of the federation. */
export function baseConfig({ dir, name }: BuildTarget): Configuration {
  return {
    mode: 'production',
    context: dir,
    target: ['web', 'es2022'],
    devtool: false,
    performance: false,
    output: {
      filename: '[name].[contenthash:8].js',
      chunkFilename: '[name].[contenthash:8].js',
      cssFilename: '[name].[contenthash:8].css',
      cssChunkFilename: '[name].[contenthash:8].css',
      assetModuleFilename: '[name].[contenthash:8][ext]',
    },
    resolve: { extensions: ['.tsx', '.ts', '.js'] },
    module: {
      // Renaming custom properties would cut a module off from the tokens that it overrides.
      parser: { 'css/auto': { namedExports: false, dashedIdents: false } },
      generator: { 'css/auto': { localIdentName: `${name}-[local]-[hash:4]` } },
      rules: [
        {
          test: /\.tsx?$/,
          loader: 'builtin:swc-loader',
          options: {
            detectSyntax: 'auto',
            jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } },
          },
        },
        { test: /\.po$/, loader: CATALOG_LOADER },
        { test: /\.css$/, type: 'css/auto' },
        // Always files: the content policy refuses data URLs.
        { test: /\.(svg|png|webp|woff2|wasm)$/, type: 'asset/resource' },
      ],
    },
    optimization: {
      // The shortest names. The defaults keep names alike between builds, which share no file here.
      moduleIds: 'natural',
      mangleExports: 'size',
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin({ minimizerOptions: { compress: { passes: 3 } } }),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
    },
  };
}
