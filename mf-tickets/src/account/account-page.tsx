import { Card, PageHeading, SitePage, Slot } from '@foyer-club/shared';
import { ProfileEditor } from '@foyer-club/shared/forms';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './account-page.module.css';
import { FirstPasswordForm } from './first-password-form';
import { PasswordForm } from './password-form';
import { PrivacyActions } from './privacy-actions';

export default function AccountPage(): ReactNode {
  const user = useUser();
  const { hasPassword = true } = user;
  return (
    <SitePage>
      <div className={styles.page}>
        <PageHeading
          title={t('My Account')}
          lead={t('Your details, your password and your data.')}
        />
        <ProfileEditor details />
        <div className={styles.fills}>
          <Slot name="account-page" props={{ user }} />
        </div>
        <Card as="section" className={styles.card}>
          <h2>{t('Password')}</h2>
          {hasPassword ? <PasswordForm /> : <FirstPasswordForm />}
        </Card>
        <Card as="section" className={styles.card}>
          <h2>{t('Privacy')}</h2>
          <PrivacyActions />
        </Card>
      </div>
    </SitePage>
  );
}
