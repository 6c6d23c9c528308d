import { Link, PageHeading } from '@foyer-club/shared';
import { ProfileEditor } from '@foyer-club/shared/forms';
import type { ReactNode } from 'react';

export default function SettingsPage(): ReactNode {
  const lead = (
    <>
      Your own account. Your password and data are under <Link to="/account">My Account</Link>.
    </>
  );
  return (
    <>
      <PageHeading title="Settings" lead={lead} />
      <ProfileEditor />
    </>
  );
}
