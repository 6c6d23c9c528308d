import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack, type Configuration } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';

/** The code that runs in the developer's browser. It ships as source. */
export const CLIENT_DIR = fileURLToPath(new URL('../../dev-client', import.meta.url));

/** A production configuration, turned to hot updates that the site's content policy allows. */
export function forDevelopment(config: Configuration): Configuration {
  return {
    ...config,
    mode: 'development',
    devtool: 'cheap-module-source-map',
    lazyCompilation: false,
    optimization: {},
    output: {
      ...config.output,
      filename: '[name].js',
      chunkFilename: '[name].js',
      cssFilename: '[name].css',
      cssChunkFilename: '[name].css',
      // A file that threw as it loaded throws the same again, instead of seeming empty.
      strictModuleErrorHandling: true,
    },
    plugins: [...(config.plugins ?? []), new rspack.HotModuleReplacementPlugin()],
  };
}

/** Keeps components' state across updates. Only a development shell's React can do that. */
export function withReactRefresh(config: Configuration): Configuration {
  const sharedRuntime = join(CLIENT_DIR, 'refresh-runtime.cjs');
  const alias = {
    'react-refresh/runtime$': sharedRuntime,
    'react-refresh/runtime.js$': createRequire(import.meta.url).resolve('react-refresh/runtime'),
  };
  const react = { runtime: 'automatic', development: true, refresh: true };
  const scripts = {
    test: /\.tsx?$/,
    exclude: [/node_modules/, CLIENT_DIR],
    // Before the preset's rule, which then finds plain JavaScript.
    enforce: 'pre' as const,
    loader: 'builtin:swc-loader',
    options: { detectSyntax: 'auto', jsc: { target: 'es2022', transform: { react } } },
  };
  return {
    ...config,
    resolve: { ...config.resolve, alias: { ...alias, ...config.resolve?.alias } },
    module: { ...config.module, rules: [...(config.module?.rules ?? []), scripts] },
    plugins: [
      ...(config.plugins ?? []),
      new ReactRefreshRspackPlugin({
        test: scripts.test,
        exclude: scripts.exclude,
        forceEnable: true,
      }),
    ],
  };
}
