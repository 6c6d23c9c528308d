import { Dialog, Notice, toast, type AttendeeList, type ClubEvent } from '@foyer-club/shared';
import {
  CheckboxField,
  Form,
  nameRule,
  SelectField,
  SubmitButton,
  TextField,
  yup,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS, type Question } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useAdminAddWalkInMutation, type WalkIn } from './attendees-api';
import styles from './walk-in-dialog.module.css';

interface WalkInDialogProps {
  event: ClubEvent;
  seats: AttendeeList['seats'];
  onClose: () => void;
}

const schema = yup.object({ name: nameRule({ required: ACCOUNT_MESSAGES.nameRequired }) });

function SeatNote({ free, heldBack }: AttendeeList['seats']): ReactNode {
  if (free > 0) return <p>A walk-in needs no account, and takes a free seat ({free} left).</p>;
  return (
    <Notice tone="warning">
      {heldBack > 0
        ? `No seat is free, so this walk-in takes a held-back one (${heldBack} left).`
        : 'A walk-in needs a free or held-back seat, and this event has none. Add capacity in Edit Event. Anybody waiting is served first, unless registration is closed.'}
    </Notice>
  );
}

function AnswerField({ id, label, kind, choices = [] }: Question): ReactNode {
  const field = { name: `answers.${id}`, label };
  if (kind === 'checkbox') return <CheckboxField {...field} />;
  if (kind === 'text') {
    return <TextField {...field} dir="auto" maxLength={QUESTION_LIMITS.answerLength} />;
  }
  return (
    <SelectField {...field}>
      <option value="">No answer</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </SelectField>
  );
}

export function WalkInDialog({ event, seats, onClose }: WalkInDialogProps): ReactNode {
  const [add] = useAdminAddWalkInMutation();
  const blanks = event.questions.map(
    ({ id, kind }) => [id, kind === 'checkbox' ? false : ''] as const,
  );
  const blank: WalkIn = { name: '', checkIn: true, answers: Object.fromEntries(blanks) };

  async function submit(values: WalkIn): Promise<void> {
    toast.success((await add({ eventId: event.id, ...values }).unwrap()).message);
    onClose();
  }

  return (
    <Dialog title="Add a walk-in" onClose={onClose}>
      <Form initialValues={blank} schema={schema} onSubmit={submit}>
        <div className={styles.note}>
          <SeatNote {...seats} />
        </div>
        <TextField name="name" label="Name" dir="auto" autoComplete="off" />
        {event.questions.map((question) => (
          <AnswerField key={question.id} {...question} />
        ))}
        <CheckboxField name="checkIn" label="Check in now" />
        <SubmitButton>Add</SubmitButton>
      </Form>
    </Dialog>
  );
}
