import { Button } from '@foyer-club/shared';
import { request, useUser } from '@foyer-club/shared/internal';
import { useDownload } from '@foyer-club/shared/internal';
import type { ReactNode } from 'react';
import styles from './account-page.module.css';
import { LeaveButton } from './leave-button';

export function PrivacyActions(): ReactNode {
  const { id } = useUser();
  const { download, busy } = useDownload();
  return (
    <>
      <div className={styles.action}>
        <p>Lost a phone, or stayed logged in on a lab computer? End every session at once.</p>
        <LeaveButton remove="sessions">
          <p>
            Every device will have to log in again, this one too. Drafts and scans that this device
            has not sent yet are lost.
          </p>
        </LeaveButton>
      </div>
      <div className={styles.action}>
        <p>Your account, tickets, answers, waitlist places, posts and messages, in one file.</p>
        <Button
          variant="secondary"
          busy={busy}
          onClick={() =>
            void download(request('GET /user/{id}/data', { path: { id } }), 'my-data.json')
          }
        >
          Download My Data
        </Button>
      </div>
      <div className={styles.action}>
        <p>Leave the club’s site for good. Your seats at coming events go to others.</p>
        <LeaveButton remove="account">
          <p>
            <strong>Deleted for good:</strong> your profile, tickets to coming events, waitlist
            places, answers, contact messages, any publishing tokens that you made, and drafts and
            scans that this device has not sent yet.
          </p>
          <p>
            <strong>Kept without your name:</strong> your posts, attendance counts, and entries in
            the audit log and in modules’ history.
          </p>
        </LeaveButton>
      </div>
    </>
  );
}
