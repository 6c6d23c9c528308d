import { ButtonLink } from '@foyer-club/shared';
import { PAGE_SIZES, t } from '@foyer-club/shared/rules';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePublicListBlogsQuery } from '../blogs/blogs-api';
import { BlogsFailure, NoBlogsYet } from '../blogs/list-states';
import { TeaserGrid } from '../blogs/teaser-grid';
import { LandingSection } from './landing-section';

export function BlogsSection(): ReactNode {
  const allPosts = (
    <ButtonLink to="/blogs" variant="secondary">
      {t('Read the Blog')}
      <ArrowRight aria-hidden />
    </ButtonLink>
  );
  return (
    <LandingSection
      id="blogs"
      kicker={t('From our members')}
      title={t('Latest Blogs')}
      actions={allPosts}
    >
      <LatestPosts />
    </LandingSection>
  );
}

function LatestPosts(): ReactNode {
  const { data, error, refetch } = usePublicListBlogsQuery({
    page: 1,
    limit: PAGE_SIZES.latestBlogs,
  });
  if (error && !data) return <BlogsFailure error={error} onRetry={refetch} />;
  return data?.total === 0 ? <NoBlogsYet /> : <TeaserGrid posts={data?.data} />;
}
