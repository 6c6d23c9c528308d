import { Carousel, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { firstCharacters } from './first-characters';
import styles from './post-body.module.css';

const EXCERPT_CHARACTERS = 150;
const CAROUSEL_MS = 2000;

/** The part of a card that depends on the post's type. */
export function PostBody({ post }: { post: Blog }): ReactNode {
  switch (post.blogType) {
    case 'content':
      return (
        <p dir="auto" className={styles.excerpt}>
          {firstCharacters(post.text, EXCERPT_CHARACTERS)}
        </p>
      );
    case 'file':
      return <FileLink post={post} />;
    case 'images':
      if (!post.images?.length) return <p className={styles.tile}>{t('No images found.')}</p>;
      return (
        <Carousel
          images={post.images}
          imageSize={post.imageSize}
          label={post.title}
          intervalMs={CAROUSEL_MS}
          className={styles.carousel}
        />
      );
    case 'link':
      return <OutsideLink link={post.link} />;
    default:
      return <p className={styles.tile}>{t('Unknown blog type.')}</p>;
  }
}

function FileLink({ post }: { post: Blog }): ReactNode {
  const path = post.file?.url ?? post.files?.[0];
  if (!path) return <p className={styles.tile}>{t('File data missing.')}</p>;
  return (
    <div className={styles.tile}>
      <a href={path} download>
        <Download aria-hidden />
        {t('Download File')}
      </a>
      <bdi>{post.file?.name}</bdi>
    </div>
  );
}

function OutsideLink({ link }: { link?: string }): ReactNode {
  if (!link) return <p className={styles.tile}>{t('Link is missing.')}</p>;
  return (
    <div className={styles.tile}>
      <a href={link} target="_blank" rel="noopener noreferrer">
        <ExternalLink aria-hidden />
        {t('Open Link')}
      </a>
      <bdi>{link}</bdi>
    </div>
  );
}
