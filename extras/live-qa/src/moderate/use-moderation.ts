import { readFailure, toast } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { useList, useUpdate, type Question } from '../data';

export interface Moderation {
  onScreen: Question | undefined;
  putOnScreen: (question: Question) => void;
  takeOffScreen: (question: Question) => void;
  /** Either mark also takes the question off the screen, in the same write. */
  mark: (question: Question, marks: Pick<Question, 'answered' | 'hidden'>) => void;
}

export function useModeration(event: string): Moderation {
  const [update] = useUpdate('questions');
  const onScreen = useList('questions', { where: { event, onScreen: true }, live: true }).data?.[0];

  async function putOnScreen({ id }: Question): Promise<void> {
    try {
      if (onScreen && onScreen.id !== id)
        await update({ id: onScreen.id, onScreen: null }).unwrap();
      await update({ id, onScreen: true }).unwrap();
    } catch (error) {
      const { code, message } = readFailure(error, t('Check your connection, and try again.'));
      toast.error(
        code === 'record_exists'
          ? t('Another question has just gone on the screen. Try again to replace it.')
          : message,
      );
    }
  }

  return {
    onScreen,
    putOnScreen: (question) => void putOnScreen(question),
    takeOffScreen: ({ id }) => void update({ id, onScreen: null }),
    mark: ({ id }, marks) => void update({ id, ...marks, onScreen: null }),
  };
}
