import { formatEventTime, t } from '@foyer-club/shared/rules';
import { readClub } from '../../core/club/read-club';
import type { MailKind } from '../../core/mail/mail';
import { toIso } from '../../core/to-iso';
import type { StaffRow } from './tables';

export const staffMail: MailKind<Pick<StaffRow, 'eventId' | 'userId' | 'duty'>> = {
  name: 'event-staff',
  async compose(site, { eventId, userId, duty }, to) {
    const found = await site.db.read
      .selectFrom('eventStaff')
      .innerJoin('events', 'events.id', 'eventStaff.eventId')
      .innerJoin('users', 'users.id', 'eventStaff.userId')
      .select(['title', 'startsAt', 'endsAt', 'passwordHash'])
      .where((eb) => eb.and({ eventId, userId, duty }))
      .where('events.deletedAt', 'is', null)
      .executeTakeFirst();
    if (!found) return undefined;

    const { title, startsAt, endsAt, passwordHash } = found;
    const club = await readClub(site);
    const origin = site.settings.PUBLIC_URL;
    const told =
      duty === 'host'
        ? {
            heading: t('You are a host of {title}', { title }),
            rights: t('You can change the event, see who is coming, write to them and scan.'),
            action: { label: t('Manage the Event'), url: `${origin}/manage/events/${eventId}` },
          }
        : {
            heading: t('You are door staff at {title}', { title }),
            rights: t('Open the scanner on your phone before the event, so that it works offline.'),
            action: { label: t('Open the Scanner'), url: `${origin}/qrScanner` },
          };
    const invitation = t(
      'You have a {club} account under {email}. It needs no password: ask for a code when you log in.',
      { club: club.name, email: to },
    );
    const when = formatEventTime({ date: toIso(startsAt), endDate: toIso(endsAt) }, club.timeZone);
    return {
      subject: told.heading,
      heading: told.heading,
      paragraphs: passwordHash ? [told.rights] : [told.rights, invitation],
      details: [{ label: t('When'), value: when }],
      action: told.action,
    };
  },
};
