import { join } from 'node:path';
import { rspack, type Configuration } from '@rspack/core';
import { chunkNameOf } from '../build/module-config.js';
import { CLIENT_DIR } from './dev-config.js';

function standInFor(component: string): string {
  const file = JSON.stringify(component);
  return `
    import { hotComponent } from ${JSON.stringify(join(CLIENT_DIR, 'hot-component.tsx'))};
    const { Exposed, redraw } = hotComponent(${file}, () => require(${file}));
    import.meta.webpackHot.accept(${file}, redraw);
    export default Exposed;`;
}

/** Exposes, in place of each component, a stand-in that accepts updates to it and all it imports. */
export function withHotExposes(
  config: Configuration,
  dir: string,
  components: string[],
): Configuration {
  const pathOf = (component: string): string => join(dir, `hot-${chunkNameOf(component)}.ts`);
  const standIns = new rspack.experiments.VirtualModulesPlugin(
    Object.fromEntries(components.map((component) => [pathOf(component), standInFor(component)])),
  );
  const swap = new rspack.NormalModuleReplacementPlugin(/^\./, (data) => {
    const isAskedByContainer = !data.contextInfo.issuer;
    if (isAskedByContainer && components.includes(data.request))
      data.request = pathOf(data.request);
  });
  return { ...config, plugins: [...(config.plugins ?? []), standIns, swap] };
}
