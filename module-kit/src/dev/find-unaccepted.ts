import type { ModuleDeclaration } from '@foyer-club/shared/rules';

/** Says which collections a real site would refuse every call to. Anybody may ask this of a site. */
export async function findUnaccepted(
  site: string,
  { name, collections = {} }: ModuleDeclaration,
): Promise<string | undefined> {
  const missing: string[] = [];
  for (const collection of Object.keys(collections)) {
    const signal = AbortSignal.timeout(5000);
    const reply = await fetch(`${site}/api/data/${name}/${collection}/may`, { signal }).catch(
      () => undefined,
    );
    await reply?.body?.cancel();
    if (reply?.status === 404) missing.push(collection);
  }
  if (missing.length === 0) return undefined;
  return `${site} has not accepted ${missing.join(', ')} yet, or has ${name} switched off, so calls for those records will fail. Publish first, or work on a sample site with --sample.`;
}
