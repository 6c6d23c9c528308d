import { Link, Notice, Prose, type Blog } from '@foyer-club/shared';
import { TypedText, useHydrated } from '@foyer-club/shared/internal';
import { directionOf } from '@foyer-club/shared/internal/rules';
import { plural, t } from '@foyer-club/shared/rules';
import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { FileCard, LinkCard } from '../blogs/attachments';
import { Byline } from '../blogs/byline';
import { PostDate } from '../blogs/post-date';
import { kindOf } from '../blogs/post-kinds';
import { ShareButtons } from '../sharing/share-buttons';
import styles from './article.module.css';
import { Gallery } from './gallery';

export function Article({ post }: { post: Blog }): ReactNode {
  const [cameLate] = useState(useHydrated());
  // The browser looked for the place that the address names before the post was there.
  useEffect(() => {
    if (!cameLate) return;
    const places = [...document.querySelectorAll('article [id]')];
    places.find(({ id }) => `#${encodeURI(id)}` === location.hash)?.scrollIntoView();
  }, [cameLate]);

  return (
    <article className={styles.article}>
      <Link to="/" className={styles.back}>
        <ArrowLeft size={16} aria-hidden />
        {t('Back to all blogs')}
      </Link>
      {!post.published && (
        <Notice tone="warning">
          <strong>{t('Draft.')}</strong>{' '}
          {t('Only its author and admins can read this post until it is published.')}
        </Notice>
      )}
      <header className={styles.header}>
        <p className={styles.kind}>{kindOf(post).label}</p>
        <h1 dir={directionOf(post.title)}>{post.title}</h1>
        <p className={styles.lead}>
          <TypedText text={post.description} />
        </p>
        <div className={styles.credits}>
          <Byline post={post}>
            <PostDate post={post} length="long" />
            {post.blogType === 'content' && (
              <>
                {' '}
                ·{' '}
                <span>
                  {post.readingMinutes
                    ? plural(post.readingMinutes, '{count} min read', '{count} min read')
                    : t('5 min read')}
                </span>
              </>
            )}
          </Byline>
          {post.published && <ShareButtons title={post.title} path={`/blog/${post.id}`} />}
        </div>
      </header>
      <Body post={post} />
    </article>
  );
}

function Body({ post }: { post: Blog }): ReactNode {
  const description = (
    <p className={styles.description}>
      <TypedText text={post.description} />
    </p>
  );
  switch (post.blogType) {
    case 'file':
      return (
        <>
          <FileCard post={post} />
          <section>
            <h2>{t('About this file')}</h2>
            {description}
          </section>
        </>
      );
    case 'images':
      return (
        <>
          <Gallery post={post} />
          {description}
        </>
      );
    case 'link':
      return <LinkCard post={post} />;
    default:
      return <Prose html={post.content} className={styles.text} />;
  }
}
