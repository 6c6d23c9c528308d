import { formatDateTime, t } from '@foyer-club/shared/rules';
import { personColumns } from '../../accounts/users/person-columns';
import { readClub } from '../../core/club/read-club';
import type { Column, Sheet } from '../../core/sheets/sheet';
import type { Site } from '../../core/site';
import { guestNamesOf } from '../applications/find-applications';
import { APPLICATION_STATUSES } from '../applications/tables';
import { getEvent } from '../events/find-events';
import { answerColumns, typeColumns } from './columns';
import { findApplicants, findApplicationIds, type Applicant } from './find-applications';

const STATUS_NAMES = {
  pending: () => t('Undecided'),
  approved: () => t('Approved'),
  declined: () => t('Declined'),
};

const guestsColumn = (): Column<Applicant> => ({
  heading: t('Guests'),
  width: 28,
  read: (applicant) => guestNamesOf(applicant).join('\n'),
});

/** Every application, in the order in which they came. */
export async function applicationsSheet(site: Site, eventId: string): Promise<Sheet<Applicant>> {
  const db = site.db.read;
  const event = await getEvent(db, eventId);
  const club = await readClub(site);
  const timeOf = (at: number | null): string =>
    at === null ? '' : formatDateTime(at, club.timeZone);

  return {
    name: t('Applications'),
    fileName: t('{title} applications', { title: event.title }),
    columns: [
      ...personColumns(club),
      ...typeColumns(event),
      ...(event.guestsPerHolder > 0 ? [guestsColumn()] : []),
      ...answerColumns(event),
      { heading: t('Status'), width: 12, read: ({ status }) => STATUS_NAMES[status]() },
      { heading: t('Message'), width: 28, read: ({ message }) => message },
      {
        heading: t('Applied', { context: 'column of times' }),
        width: 28,
        read: ({ createdAt }) => timeOf(createdAt),
      },
      {
        heading: t('Decided', { context: 'column of times' }),
        width: 28,
        read: ({ decidedAt }) => timeOf(decidedAt),
      },
    ],
    async *readPages(size) {
      const ids = await findApplicationIds(db, { event }, APPLICATION_STATUSES);
      while (ids.length > 0) yield findApplicants(db, ids.splice(0, size));
    },
  };
}
