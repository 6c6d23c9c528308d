import { useRef, useState, type ReactNode } from 'react';
import { isSame, type Review } from '../rules/edits';
import { ReviewDialog } from './review-dialog';

interface Reviewer {
  /** The answers so far that still hold for a submit of these values. */
  agreedFor: (values: object) => string;
  /** Call it once the edit is saved, so that the next one is asked afresh. */
  forget: () => void;
  /** Opens the dialog if this failure is a question from the server, and says whether it was. */
  ask: (error: unknown) => boolean;
  dialog: (submit: () => unknown) => ReactNode;
}

/** A form's side of an edit that the server will not save until a clash or consequence is settled. */
export function useReview(): Reviewer {
  const [asked, setAsked] = useState<Review>();
  const answers = useRef<string[]>([]);
  const submitted = useRef<object>(undefined);

  return {
    agreedFor(values) {
      // "Theirs" would drop what was typed since, and other values have other consequences.
      if (!isSame(values, submitted.current)) {
        answers.current = answers.current.filter((answer) => answer.startsWith('mine:'));
      }
      submitted.current = values;
      return answers.current.join(' ');
    },
    forget() {
      answers.current = [];
    },
    ask(error) {
      const review = (error as { data?: { review?: Review } } | undefined)?.data?.review;
      setAsked(review);
      return review !== undefined;
    },
    dialog: (submit) =>
      asked && (
        <ReviewDialog
          review={asked}
          onClose={() => setAsked(undefined)}
          onAgree={(given) => {
            answers.current = [...answers.current, ...given];
            setAsked(undefined);
            submit();
          }}
        />
      ),
  };
}
