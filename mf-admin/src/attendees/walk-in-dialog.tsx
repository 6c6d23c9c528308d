import {
  Dialog,
  Notice,
  readFailure,
  Sentence,
  toast,
  type Attendee,
  type AttendeeList,
  type ClubEvent,
} from '@foyer-club/shared';
import {
  CheckboxField,
  Form,
  nameRule,
  SelectField,
  SubmitButton,
  TextField,
  yup,
  type FormikHelpers,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES } from '@foyer-club/shared/internal/rules';
import { QUESTION_LIMITS, t, type Question } from '@foyer-club/shared/rules';
import { type ReactNode, useState } from 'react';
import { useAdminAddWalkInMutation, type WalkIn, useAdminAttendeesQuery } from './attendees-api';
import type { FormSchema } from '../panel/checked-by';
import { hasTypeChoice, likelyType } from './shapes';
import { TypeField } from './type-field';
import styles from './walk-in-dialog.module.css';

interface WalkInDialogProps {
  event: ClubEvent;
  seats: AttendeeList['seats'];
  /** The session to check them in to, if not the nearest. */
  sessionId?: string;
  /** Whom to seat, if they were picked from the waitlist. */
  waiter?: Attendee;
  onClose: () => void;
}

const schema = (): FormSchema =>
  yup.object({ name: nameRule({ required: ACCOUNT_MESSAGES.nameRequired() }) });

function SeatNote({ free, heldBack }: AttendeeList['seats']): ReactNode {
  if (free > 0)
    return <p>{t('A walk-in needs no account, and takes a free seat ({free} left).', { free })}</p>;
  return (
    <Notice tone="warning">
      {heldBack > 0
        ? t('No seat is free, so this walk-in takes a held-back one ({heldBack} left).', {
            heldBack,
          })
        : t(
            'A walk-in needs a free or held-back seat, and this event has none. Add capacity in Edit Event. Anybody waiting is served first, until registration closes or the event starts.',
          )}
    </Notice>
  );
}

function AnswerField({ id, label, kind, choices = [] }: Question): ReactNode {
  const field = { name: `answers.${id}`, label };
  if (kind === 'checkbox') return <CheckboxField {...field} />;
  if (kind !== 'choice') {
    return <TextField {...field} dir="auto" maxLength={QUESTION_LIMITS.answerLength} />;
  }
  return (
    <SelectField {...field}>
      <option value="">{t('No answer')}</option>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {choice}
        </option>
      ))}
    </SelectField>
  );
}

const ASKED_AT_THE_DOOR: Question['kind'][] = ['text', 'choice', 'checkbox', 'link'];
const NOT_WAITING = 'nobody';
type Values = WalkIn & { who: string };

/** Asks which of the people in line a name means. */
function WhoField({ eventId, name }: { eventId: string; name: string }): ReactNode {
  const { currentData } = useAdminAttendeesQuery({ eventId, filter: 'waiting', q: name, page: 1 });
  return (
    <SelectField name="who" label={t('Who is this?')}>
      <option value="">{t('Choose...')}</option>
      {currentData?.data.map(({ id, name, email, position }) => (
        <option key={id} value={id}>
          {t('{name} ({email}), number {position} in line', {
            name,
            email: email ?? '',
            position: position ?? '',
          })}
        </option>
      ))}
      <option value={NOT_WAITING}>{t('Somebody else')}</option>
    </SelectField>
  );
}

export function WalkInDialog({
  event,
  seats,
  sessionId,
  waiter,
  onClose,
}: WalkInDialogProps): ReactNode {
  // The name that somebody in line also has.
  const [doubted, setDoubted] = useState<string>();
  const [add] = useAdminAddWalkInMutation();
  const questions = event.questions.filter(({ kind }) => ASKED_AT_THE_DOOR.includes(kind));
  const blanks = questions.map(({ id, kind }) => [id, kind === 'checkbox' ? false : ''] as const);
  const blank: Values = {
    name: waiter?.name ?? '',
    who: '',
    checkIn: true,
    // Somebody from the line gets the type that they wait for.
    ticketTypeId: hasTypeChoice(event) && !waiter ? likelyType(event)?.id : undefined,
    answers: Object.fromEntries(blanks),
  };

  async function submit({ who, ...values }: Values, helpers: FormikHelpers<Values>): Promise<void> {
    const chosen = waiter?.id ?? ((values.name === doubted && who) || undefined);
    const waitingUserId = chosen === NOT_WAITING ? null : chosen;
    try {
      toast.success(
        (await add({ eventId: event.id, ...values, waitingUserId, sessionId }).unwrap()).message,
      );
    } catch (error) {
      if (readFailure(error, '').code === 'walk_in_may_be_waiting') {
        // A choice that was made for another name must not stand for this one.
        void helpers.setFieldValue('who', '');
        setDoubted(values.name);
      }
      throw error;
    }
    onClose();
  }

  return (
    <Dialog title={t('Add a walk-in')} onClose={onClose}>
      <Form initialValues={blank} schema={schema()} onSubmit={submit}>
        <div className={styles.note}>
          <SeatNote {...seats} />
        </div>
        {waiter ? (
          <p>
            <Sentence
              text={t('<name/> leaves the waitlist, and is mailed the ticket.')}
              parts={{ name: waiter.name }}
            />
          </p>
        ) : (
          <>
            <TextField name="name" label={t('Name')} dir="auto" autoComplete="off" />
            {doubted && <WhoField key={doubted} eventId={event.id} name={doubted} />}
            <TypeField event={event} />
            {questions.map((question) => (
              <AnswerField key={question.id} {...question} />
            ))}
          </>
        )}
        <CheckboxField name="checkIn" label={t('Check in now')} />
        <SubmitButton>{t('Add')}</SubmitButton>
      </Form>
    </Dialog>
  );
}
