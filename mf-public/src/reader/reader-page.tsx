import { Navigate, toast, useParams } from '@foyer-club/shared';
import { usePageTitle } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { FileQuestion, TriangleAlert } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { PublicPage } from '../frame/public-page';
import { Article } from './article';
import { DeadEnd } from './dead-end';
import { MorePosts } from './more-posts';
import { usePost } from './use-post';

export default function ReaderPage(): ReactNode {
  const { id } = useParams();
  if (!id) {
    return (
      <>
        <Navigate to="/" replace />
        <noscript>
          <meta httpEquiv="refresh" content="0; url=/" />
        </noscript>
      </>
    );
  }
  return (
    <PublicPage>
      <Reader key={id} id={id} />
    </PublicPage>
  );
}

function Reader({ id }: { id: string }): ReactNode {
  const state = usePost(id);
  const failure = state.status === 'failed' ? state.message : undefined;
  const missing = state.status === 'missing';
  usePageTitle(
    state.status === 'found' ? state.post.title : missing ? t('Blog Not Found') : t('Blog'),
  );
  useEffect(() => {
    if (failure) toast.error(failure);
  }, [failure]);

  switch (state.status) {
    case 'loading':
      return null;
    case 'missing':
      return (
        <DeadEnd icon={<FileQuestion />} title={t('Blog Not Found')}>
          {t("The blog post you're looking for doesn't exist or has been removed.")}
        </DeadEnd>
      );
    case 'failed':
      return (
        <DeadEnd icon={<TriangleAlert />} title={t('Error')}>
          {failure}
        </DeadEnd>
      );
    case 'found':
      return (
        <>
          <Article post={state.post} />
          <MorePosts except={id} />
        </>
      );
  }
}
