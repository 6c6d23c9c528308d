import { Notice, type EventTicketType } from '@foyer-club/shared';
import { Form, yup } from '@foyer-club/shared/forms';
import { useUser } from '@foyer-club/shared/internal';
import { checkAnswer } from '@foyer-club/shared/internal/rules';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { GuestFields, guestsRule, type Guests } from '../guests/guest-fields';
import { outcomeOf, shownTypes } from '../registration/order';
import { SeatButtons } from '../registration/seat-buttons';
import type { SeatOfferProps } from '../registration/seat-offer';
import { requestFailed } from '../registration/use-seat-request';
import { AccessCodeField, useAccessCode } from './access-code';
import { AnswerField, emptyAnswer } from './answer-field';
import styles from './order-form.module.css';
import { Total } from './total';
import { TypePicker, whyNot } from './type-picker';

interface OrderValues {
  guests: Guests;
  answers: Answers;
}

function byId<Value>(
  questions: Question[],
  valueOf: (question: Question) => Value,
): Record<string, Value> {
  return Object.fromEntries(questions.map((question) => [question.id, valueOf(question)]));
}

const answerRule = (question: Question): ReturnType<typeof yup.mixed> =>
  yup.mixed().test('answer', (answer, context) => {
    const message = checkAnswer(question, answer);
    return message ? context.createError({ message }) : true;
  });

/** All that an event asks of somebody who registers, applies or joins its waitlist. */
export default function OrderForm({
  event,
  request,
  busy,
  wasDeclined,
}: SeatOfferProps): ReactNode {
  const { questions, guestsPerHolder } = event;
  const { isGuest = false } = useUser();
  const [chosenId, choose] = useState<string>();
  const access = useAccessCode(event, (opened) => choose(opened.find(isOffered)?.id ?? chosenId));
  const [uploads, setUploads] = useState(0);

  function isOffered(type: EventTicketType): boolean {
    return !whyNot(event, type, { isGuest, wasDeclined });
  }
  const types = [...access.types, ...shownTypes(event)];
  const offered = types.filter(isOffered);
  // Only the first choice is made for somebody. One that is gone is never swapped for another.
  const first = offered.find(({ state }) => state === 'open') ?? offered[0];
  if (!chosenId && first) choose(first.id);
  const type = offered.find(({ id }) => id === chosenId);

  const hasTypes = types.length > 0 || Boolean(event.takesCode);
  const outcome = hasTypes && !type ? undefined : outcomeOf(event, type);
  const takesGuests = outcome !== 'place' && guestsPerHolder > 0;

  async function submit({ guests, answers }: OrderValues): Promise<void> {
    if (!outcome || uploads > 0) return;
    const code = type && access.types.includes(type) ? access.code : undefined;
    await request.send({ type, code, answers, guests: takesGuests ? guests : undefined });
  }

  return (
    <Form<OrderValues>
      aria-label={t('Registration')}
      initialValues={{ guests: [], answers: byId(questions, emptyAnswer) }}
      schema={yup.object({
        guests: takesGuests ? guestsRule() : yup.mixed(),
        answers: yup.object(byId(questions, answerRule)),
      })}
      onSubmit={submit}
      failureMessage={requestFailed()}
    >
      {({ values }) => (
        <>
          {types.some(({ name }) => name) && (
            <TypePicker
              {...{ event, types }}
              person={{ isGuest, wasDeclined }}
              chosen={type}
              onChoose={choose}
            />
          )}
          {event.takesCode && <AccessCodeField access={access} isNeeded={offered.length === 0} />}
          {questions.map((question) => (
            <AnswerField
              key={question.id}
              eventId={event.id}
              question={question}
              onUploads={(change) => setUploads((count) => count + change)}
            />
          ))}
          {takesGuests && <GuestFields most={guestsPerHolder} />}
          <div className={styles.closing}>
            {hasTypes && chosenId && !type && (
              <Notice tone="warning">
                {offered.length > 0
                  ? t('The ticket that you chose is no longer offered. Please choose another.')
                  : t('The ticket that you chose is no longer offered.')}
              </Notice>
            )}
            {outcome === 'place' && guestsPerHolder > 0 && (
              <p>
                {t('A place in line is for you alone. You can add guests once you have a ticket.')}
              </p>
            )}
            {outcome && (hasTypes || takesGuests) && (
              <Total
                {...{ event }}
                price={(type ?? event).price}
                count={takesGuests ? values.guests.length + 1 : 1}
              />
            )}
            {outcome === 'application' && (
              <p>{t('The hosts read each application. You get a ticket if they approve yours.')}</p>
            )}
            {(type ?? !hasTypes) && (
              <SeatButtons
                {...{ event, type }}
                busy={busy || uploads > 0}
                inPlace={request.inPlace}
              />
            )}
          </div>
        </>
      )}
    </Form>
  );
}
