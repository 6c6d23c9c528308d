import { ButtonLink, type SlotProps } from '@foyer-club/shared';
import type { ReactNode } from 'react';

export default function QuizLink({ event }: SlotProps['event-page']): ReactNode {
  return <ButtonLink to={`/quiz/${event.id}`}>Take the quiz</ButtonLink>;
}
