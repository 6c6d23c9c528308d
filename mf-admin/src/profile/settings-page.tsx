import { Link, PageHeading, Sentence } from '@foyer-club/shared';
import { ProfileEditor } from '@foyer-club/shared/forms';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export default function SettingsPage(): ReactNode {
  const lead = (
    <Sentence
      text={t('Your own account. Your password and data are under <link>My Account</link>.')}
      parts={{ link: <Link to="/account" /> }}
    />
  );
  return (
    <>
      <PageHeading title={t('Settings')} lead={lead} />
      <ProfileEditor />
    </>
  );
}
