import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rspack, type Configuration, type Plugins, type RuleSetRule } from '@rspack/core';
import { ReactRefreshRspackPlugin } from '@rspack/plugin-react-refresh';

/** The code that runs in the developer's browser. It ships as source. */
export const CLIENT_DIR = fileURLToPath(new URL('../../dev-client', import.meta.url));

const SCRIPTS = /\.tsx?$/;

export interface DevMode {
  /** Whether components keep their state across updates, which takes a development shell's React. */
  refresh: boolean;
}

/** Runs before the preset's rule, which would compile JSX for a development React on any site. */
function jsxRule({ refresh }: DevMode): RuleSetRule {
  const react = { runtime: 'automatic', development: refresh, refresh };
  return {
    test: SCRIPTS,
    enforce: 'pre',
    loader: 'builtin:swc-loader',
    options: { detectSyntax: 'auto', jsc: { target: 'es2022', transform: { react } } },
  };
}

function refreshPlugins(): Plugins {
  return [
    new ReactRefreshRspackPlugin({ test: SCRIPTS, forceEnable: true }),
    new rspack.NormalModuleReplacementPlugin(
      /^react-refresh\/runtime$/,
      join(CLIENT_DIR, 'refresh-runtime.cjs'),
    ),
  ];
}

/** A production configuration, turned to hot updates that the site's content policy allows. */
export function forDevelopment(config: Configuration, mode: DevMode): Configuration {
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
    module: { ...config.module, rules: [...(config.module?.rules ?? []), jsxRule(mode)] },
    plugins: [
      ...(config.plugins ?? []),
      new rspack.HotModuleReplacementPlugin(),
      ...(mode.refresh ? refreshPlugins() : []),
    ],
  };
}
