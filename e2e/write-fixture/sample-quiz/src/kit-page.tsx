import {
  BlogImage,
  Brand,
  Button,
  Carousel,
  ConfirmDialog,
  Dialog,
  IconButton,
  Link,
  MenuIcon,
  Notice,
  PageHeading,
  Pagination,
  PanelLayout,
  Prose,
  Skeleton,
  Spinner,
  toast,
  useLocation,
  useSearchParams,
} from '@foyer-club/shared';
import { useState, type ReactNode } from 'react';
import { useQuizPostQuery } from './quiz-api';

function Post({ id }: { id: string }): ReactNode {
  const { data: post } = useQuizPostQuery(id);
  if (!post) return <Skeleton height="2rem" />;
  if (!post.images[0]) return <Prose html={post.content} />;
  return (
    <>
      <BlogImage path={post.images[0]} alt="First clue" sizes="20rem" />
      <Carousel images={post.images} label="Clues" />
    </>
  );
}

export default function KitPage(): ReactNode {
  const [params] = useSearchParams();
  const [page, setPage] = useState(1);
  const [dialog, setDialog] = useState<'rules' | 'reset'>();
  const close = (): void => setDialog(undefined);

  function reset(): void {
    close();
    toast.success('The scores are reset');
  }

  return (
    <PanelLayout panel="/quiz-kit" title="Quiz panel">
      <PageHeading title="Sample kit" actions={<Brand />} />
      <Notice tone="warning">
        Question {page} at {useLocation().pathname}
      </Notice>
      <Pagination page={page} pageCount={3} onChange={setPage} />
      {params.getAll('post').map((id) => (
        <Post key={id} id={id} />
      ))}
      <Spinner label="Waiting for players" />
      <IconButton label="Rules" onClick={() => setDialog('rules')}>
        <MenuIcon name="puzzle" />
      </IconButton>
      <Button variant="danger" onClick={() => setDialog('reset')}>
        Reset scores
      </Button>
      <Link to="/quiz">Leave the kit</Link>
      <Dialog open={dialog === 'rules'} title="Quiz rules" onClose={close}>
        No phones.
      </Dialog>
      <ConfirmDialog
        open={dialog === 'reset'}
        title="Reset the scores?"
        confirmLabel="Reset"
        onConfirm={reset}
        onClose={close}
      >
        Every team goes back to nothing.
      </ConfirmDialog>
    </PanelLayout>
  );
}
