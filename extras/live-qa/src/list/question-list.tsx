import { EmptyState, Pagination, Skeleton } from '@foyer-club/shared';
import { Loaded } from '@foyer-club/shared/data';
import { t } from '@foyer-club/shared/rules';
import { MessagesSquare } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useList, type Question } from '../data';
import { SteadyList } from './steady-list';
import { VIEWS, wordsOf, type View } from './views';

/** A page goes to every phone again whenever its order changes, so it is kept short. */
const PAGE_SIZE = 30;

interface QuestionListProps {
  event: string;
  view: View;
  onEmpty?: () => void;
  children: (question: Question) => ReactNode;
}

/** One view of an event's questions, live. Give it the view as its `key`, to start on page 1. */
export function QuestionList({ event, view, onEmpty, children }: QuestionListProps): ReactNode {
  const [page, setPage] = useState(1);
  const questions = useList('questions', {
    ...VIEWS[view],
    where: { ...VIEWS[view].where, event },
    page,
    size: PAGE_SIZE,
    live: true,
  });
  const isEmpty = questions.data?.length === 0;
  if (page > 1 && isEmpty) setPage(page - 1);

  const tellEmpty = useEffectEvent(() => onEmpty?.());
  useEffect(() => {
    if (isEmpty) tellEmpty();
  }, [isEmpty]);

  return (
    <>
      <Loaded
        read={questions}
        loading={<Skeleton height="16rem" />}
        empty={
          <EmptyState icon={<MessagesSquare />} title={wordsOf(view).empty}>
            {t('This list updates by itself.')}
          </EmptyState>
        }
      >
        {(rows) => (
          <SteadyList key={page} questions={rows}>
            {children}
          </SteadyList>
        )}
      </Loaded>
      <Pagination page={page} pageCount={questions.pageCount} onChange={setPage} />
    </>
  );
}
