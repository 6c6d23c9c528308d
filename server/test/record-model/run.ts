import type { DataDeclaration } from '@foyer-club/shared/internal/rules';
import { publishData } from '../sample-records';
import { RecordModel, type Stored } from './model';
import type { EventName, Scene } from './scene';

/** The choices of one run, all following from its seed. */
export function diceOf(seed: number) {
  let state = seed;
  const roll = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return {
    chance: (share: number) => roll() < share,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(roll() * items.length)],
  };
}

export type Run = Awaited<ReturnType<typeof startRun>>;

/** A new module on the site, and its model. `seen` counts outcomes, to show that runs reach them. */
export async function startRun(
  scene: Scene,
  declaration: DataDeclaration,
  seed: number,
  seen: (outcome: string) => void,
) {
  const { admin, events } = scene;
  const module = await publishData(admin, declaration);
  const model = new RecordModel(declaration, scene);

  async function switchFor(event: EventName, isOn: boolean) {
    const path = `/events/${events[event].id}/modules/${module.name}`;
    expect((await (isOn ? admin.put(path) : admin.delete(path))).status).toBe(200);
    model.onFor[isOn ? 'add' : 'delete'](event);
  }
  if (declaration.perEvent)
    for (const event of ['listed', 'unlisted', 'draft'] as const) await switchFor(event, true);

  /** Every record that there has been, removed ones too. */
  const made: Stored[] = [];
  return { ...scene, ...diceOf(seed), module, model, made, switchFor, seen };
}
