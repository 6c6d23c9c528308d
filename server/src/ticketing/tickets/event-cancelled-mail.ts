import { t } from '@foyer-club/shared/rules';
import { writeInvite } from '../calendar/write-invite';
import { readClub } from '../../core/club/read-club';
import { eventDetails } from '../events/mail-details';
import type { MailKind } from '../../core/mail/mail';

interface Told {
  eventId: string;
  wasWaiting?: boolean;
  hadApplied?: boolean;
}

function apologise({ wasWaiting, hadApplied }: Told): string {
  if (hadApplied) {
    return t(
      'We are sorry: an event that you applied to will not take place. There is nothing that you need to do.',
    );
  }
  return wasWaiting
    ? t(
        'We are sorry: an event whose waitlist you joined will not take place. There is nothing that you need to do.',
      )
    : t(
        'We are sorry: an event that you registered for will not take place. Your ticket is no longer valid, and there is nothing that you need to do.',
      );
}

export const eventCancelledMail: MailKind<Told> = {
  name: 'event-cancelled',

  async compose(site, told, to) {
    const { eventId, wasWaiting, hadApplied } = told;
    const event = await site.db.read
      .selectFrom('events')
      .selectAll()
      .where('id', '=', eventId)
      .executeTakeFirstOrThrow();
    const { timeZone } = await readClub(site);

    return {
      subject: t('Cancelled: {title}', { title: event.title }),
      heading: t('This event is cancelled'),
      paragraphs: [apologise(told)],
      details: eventDetails(event, timeZone),
      action: { label: t('See other events'), url: `${site.settings.PUBLIC_URL}/#events` },
      invite: wasWaiting || hadApplied ? undefined : await writeInvite(site, event, to, 'CANCEL'),
    };
  },
};
