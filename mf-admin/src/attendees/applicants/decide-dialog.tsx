import { Dialog, toast } from '@foyer-club/shared';
import { Form, SubmitButton, TextAreaField, yup } from '@foyer-club/shared/forms';
import { LIMITS, plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { decisions } from './applicant-row';
import { useAdminDecideMutation, type Decision } from './applications-api';

export interface Deciding {
  decision: Decision;
  ids: string[];
  /** Whose application it is, when it was pressed in their row. */
  name?: string;
}

interface DecideDialogProps extends Deciding {
  eventId: string;
  seatsLeft: string;
  onDecided: () => void;
  onClose: () => void;
}

function titleOf({ decision, ids, name }: Deciding): string {
  if (decision === 'approve') {
    return name
      ? t('Approve {name}?', { name })
      : plural(ids.length, 'Approve {count} application?', 'Approve {count} applications?');
  }
  return name
    ? t('Decline {name}?', { name })
    : plural(ids.length, 'Decline {count} application?', 'Decline {count} applications?');
}

export function DecideDialog(props: DecideDialogProps): ReactNode {
  const { eventId, decision, ids, seatsLeft, onDecided, onClose } = props;
  const [decide] = useAdminDecideMutation();

  async function submit({ message }: { message: string }): Promise<void> {
    const sent = { id: eventId, ids, decision, message: message.trim() || undefined };
    const reply = await decide(sent).unwrap();
    toast[reply.skipped > 0 ? 'info' : 'success'](reply.message);
    onDecided();
    onClose();
  }

  return (
    <Dialog title={titleOf(props)} onClose={onClose}>
      <Form initialValues={{ message: '' }} schema={yup.object()} onSubmit={submit}>
        {decision === 'approve' ? (
          <>
            <p>
              {t(
                'Each is mailed their ticket. Guests take seats too, and if seats are short nobody is approved.',
              )}
            </p>
            <p>
              <strong>{seatsLeft}</strong>
            </p>
          </>
        ) : (
          <p>{t('Each is told by email.')}</p>
        )}
        <TextAreaField
          name="message"
          label={t('Message (optional)')}
          dir="auto"
          rows={4}
          maxLength={LIMITS.decisionMessageLength}
        />
        <SubmitButton>{decisions()[decision]}</SubmitButton>
      </Form>
    </Dialog>
  );
}
