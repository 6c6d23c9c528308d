import { archiveOf, entriesOf } from '@foyer-club/server/testing';
import type { Site } from '../../e2e/support/site';

export async function publishSample(site: Site, name: string, collections: object): Promise<void> {
  const archive = archiveOf(entriesOf({ name, manifest: { collections } }));
  const body = new Blob([new Uint8Array(archive)], { type: 'application/gzip' });
  await site.call(site.admin, `POST /platform/modules/${name}/versions?as=release`, body);
}
