import { refuse } from '../refusals';
import type { ModulePointers } from '../releases/module-states';

/** A publish under the name of a removed module brings it back, with any data that was kept. */
export function reinstate(module: ModulePointers): void {
  if (module.isDeleting) throw refuse('module_being_deleted', { name: module.name });
  if (!module.isRemoved) return;
  module.isRemoved = false;
  module.enabled = true;
}
