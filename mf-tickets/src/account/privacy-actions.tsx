import { Button, Sentence } from '@foyer-club/shared';
import { request, useUser } from '@foyer-club/shared/internal';
import { useDownload } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import styles from './account-page.module.css';
import { LeaveButton } from './leave-button';
import { MyFiles } from './my-files';

export function PrivacyActions(): ReactNode {
  const { id } = useUser();
  const { download, busy } = useDownload();
  return (
    <>
      <div className={styles.action}>
        <p>
          {t('Lost a phone, or stayed logged in on a lab computer? End every session at once.')}
        </p>
        <LeaveButton remove="sessions">
          <p>
            {t(
              'Every device will have to log in again, this one too. Drafts and scans that this device has not sent yet are lost.',
            )}
          </p>
        </LeaveButton>
      </div>
      <div className={styles.action}>
        <p>
          {t('Your account, tickets, answers, waitlist places, posts and messages, in one file.')}
        </p>
        <Button
          variant="secondary"
          busy={busy}
          onClick={() =>
            void download(request('GET /user/{id}/data', { path: { id } }), 'my-data.json')
          }
        >
          {t('Download My Data')}
        </Button>
      </div>
      <MyFiles />
      <div className={styles.action}>
        <p>{t('Leave the club’s site for good. Your seats at coming events go to others.')}</p>
        <LeaveButton remove="account">
          <p>
            <Sentence
              text={t(
                '<b>Deleted for good:</b> your profile, tickets to coming events, waitlist places, answers, contact messages, what you added in the site’s other features (such as votes, comments and files), any publishing tokens that you made, and drafts and scans that this device has not sent yet.',
              )}
              parts={{ b: <strong /> }}
            />
          </p>
          <p>
            <Sentence
              text={t(
                '<b>Kept without your name:</b> your posts, attendance counts, and entries in the audit log and in modules’ history.',
              )}
              parts={{ b: <strong /> }}
            />
          </p>
        </LeaveButton>
      </div>
    </>
  );
}
