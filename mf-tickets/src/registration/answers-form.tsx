import { Form, yup } from '@foyer-club/shared/forms';
import { checkAnswer } from '@foyer-club/shared/internal/rules';
import { t, type Answers, type Question } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { AnswerField, emptyAnswer } from './answer-field';
import styles from './answers-form.module.css';
import { requestFailed } from './use-seat-request';

interface AnswersFormProps {
  questions: Question[];
  onSubmit: (answers: Answers) => Promise<void>;
  /** The buttons. */
  children: ReactNode;
}

/** An event's questions, asked on registering and on joining its waitlist. */
export default function AnswersForm({
  questions,
  onSubmit,
  children,
}: AnswersFormProps): ReactNode {
  function byId<Value>(valueOf: (question: Question) => Value): Record<string, Value> {
    return Object.fromEntries(questions.map((question) => [question.id, valueOf(question)]));
  }
  const rules = byId((question) =>
    yup.mixed().test('answer', (answer, context) => {
      const message = checkAnswer(question, answer);
      return message ? context.createError({ message }) : true;
    }),
  );

  return (
    <Form
      aria-label={t('Questions')}
      initialValues={{ answers: byId(emptyAnswer) }}
      schema={yup.object({ answers: yup.object(rules) })}
      onSubmit={({ answers }) => onSubmit(answers)}
      failureMessage={requestFailed()}
    >
      {questions.map((question) => (
        <AnswerField key={question.id} question={question} />
      ))}
      <div className={styles.buttons}>{children}</div>
    </Form>
  );
}
