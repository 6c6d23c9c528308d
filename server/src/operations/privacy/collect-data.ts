import { findUser, userNotFound } from '../../accounts/users/find-user';
import type { PersonalData } from '../../core/personal-data';
import type { Site } from '../../core/site';
import { toIso } from '../../core/to-iso';

/** All that the floors keep about a person. */
export async function collectData(
  site: Site,
  userId: string,
  personalData: readonly PersonalData[],
): Promise<object> {
  const user = await findUser(site.db.read, userId);
  if (!user) throw userNotFound();
  // The account comes first in the file, whichever floor is asked first.
  const data = { exportedAt: toIso(site.now()), account: undefined };
  for (const kept of personalData) Object.assign(data, await kept.collect(site.db.read, user));
  return data;
}
