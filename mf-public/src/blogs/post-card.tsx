import { ButtonLink, Card, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { FileCard, LinkCard } from './attachments';
import styles from './blogs-page.module.css';
import { Byline } from './byline';
import { Excerpt } from './excerpt';
import { ImageSlider } from './image-slider';
import { PostSummary } from './post-summary';

const BODIES = { content: Excerpt, file: FileCard, images: ImageSlider, link: LinkCard };

/** A post in the blog's list, with as much of it as its type can show there. */
export function PostCard({ post }: { post: Blog }): ReactNode {
  const Body = BODIES[post.blogType] ?? Excerpt;
  return (
    <Card as="article" className={styles.card}>
      <header>
        <PostSummary post={post} as="h2" />
      </header>
      <Body post={post} />
      <footer>
        <Byline post={post} />
        <ButtonLink to={`/blog/${post.id}`} variant="ghost" size="sm">
          {t('Open Post')}
          <ArrowRight aria-hidden />
        </ButtonLink>
      </footer>
    </Card>
  );
}
