import { useRef, useState, type ReactNode } from 'react';
import type { Review } from '../rules/edits';
import { ReviewDialog } from './review-dialog';

interface Reviewer {
  /** The answers for the submit that is starting. A later submit is asked afresh. */
  takeAgreed: () => string;
  /** Opens the dialog if this failure is a question from the server, and says whether it was. */
  ask: (error: unknown, agreed: string) => boolean;
  dialog: (submit: () => unknown) => ReactNode;
}

/** A form's side of an edit that the server will not save until a clash or consequence is settled. */
export function useReview(): Reviewer {
  const [asked, setAsked] = useState<{ review: Review; agreed: string }>();
  const answered = useRef('');

  return {
    takeAgreed() {
      const agreed = answered.current;
      answered.current = '';
      return agreed;
    },
    ask(error, agreed) {
      const review = (error as { data?: { review?: Review } } | undefined)?.data?.review;
      if (review) setAsked({ review, agreed });
      return review !== undefined;
    },
    dialog: (submit) =>
      asked && (
        <ReviewDialog
          review={asked.review}
          onClose={() => setAsked(undefined)}
          onAgree={(answers) => {
            answered.current = [asked.agreed, ...answers].join(' ').trim();
            setAsked(undefined);
            submit();
          }}
        />
      ),
  };
}
