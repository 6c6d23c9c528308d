import { recordEach } from '../../core/journal/record';
import type { Site } from '../../core/site';
import { refuse } from '../refusals';
import { lockTicketsTo } from '../tickets/revisions';
import { findApplication } from './find-applications';
import { removeApplications } from './store-applications';
import type { ApplicationRow } from './tables';

/** Takes back an application that nobody has decided on. */
export function withdraw(site: Site, { id, eventId }: ApplicationRow): Promise<void> {
  return site.db.write(async (trx) => {
    await lockTicketsTo(trx, site, eventId);
    const status = (await findApplication(trx, id))?.status;
    if (!status) return;
    if (status === 'approved') throw refuse('application_approved');
    if (status === 'declined') throw refuse('application_declined');
    await removeApplications(trx, [id]);
    await recordEach(trx, site, 'application.withdrawn', [id]);
  });
}
