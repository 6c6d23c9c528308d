import {
  Button,
  ButtonLink,
  readFailure,
  toast,
  useClub,
  type ContactMessage,
} from '@foyer-club/shared';
import { formatDateTime, t } from '@foyer-club/shared/rules';
import { Mail, Reply, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import styles from './message-row.module.css';
import { useAdminMarkMessageMutation } from './messages-api';
import { replyLink } from './reply-link';

interface MessageRowProps {
  message: ContactMessage;
  onDelete: () => void;
}

/** One line of the inbox. Opening it shows the whole message and marks it read. */
export function MessageRow({ message, onDelete }: MessageRowProps): ReactNode {
  const { id, name, email, phoneNumber, subject, read, createdAt } = message;
  const club = useClub();
  const [open, setOpen] = useState(false);
  const [markMessage] = useAdminMarkMessageMutation();
  const summary = useRef<HTMLButtonElement>(null);

  async function mark(asRead: boolean): Promise<void> {
    const { error } = await markMessage({ id, read: asRead });
    if (error) toast.error(readFailure(error, t('Failed to mark the message.')).message);
  }

  function toggle(): void {
    setOpen(!open);
    if (!open && !read) void mark(true);
  }

  function markUnread(): void {
    setOpen(false);
    summary.current?.focus();
    void mark(false);
  }

  return (
    <li className={styles.row} data-unread={!read}>
      <button
        ref={summary}
        type="button"
        className={styles.summary}
        aria-expanded={open}
        onClick={toggle}
      >
        {!read && <span role="img" aria-label={t('Unread')} className={styles.dot} />}
        <bdi className={styles.sender}>{name || email}</bdi>
        <bdi className={styles.subject}>{subject || message.message.slice(0, 200)}</bdi>
        <time dateTime={createdAt}>{formatDateTime(createdAt, club.timeZone)}</time>
      </button>
      {open && (
        <div className={styles.body}>
          {subject && <h2 dir="auto">{subject}</h2>}
          <p className={styles.from}>
            {[name, email, phoneNumber].filter(Boolean).map((detail, index) => (
              <bdi key={index}>{detail}</bdi>
            ))}
          </p>
          <p dir="auto" className={styles.text}>
            {message.message}
          </p>
          <div className={styles.actions}>
            <ButtonLink to={replyLink(message, club.name)} size="sm">
              <Reply aria-hidden />
              {t('Reply')}
            </ButtonLink>
            <Button variant="secondary" size="sm" onClick={markUnread}>
              <Mail aria-hidden />
              {t('Mark Unread')}
            </Button>
            <Button variant="secondary" size="sm" onClick={onDelete}>
              <Trash2 aria-hidden />
              {t('Delete')}
            </Button>
          </div>
        </div>
      )}
    </li>
  );
}
