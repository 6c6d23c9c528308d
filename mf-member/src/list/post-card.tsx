import { Badge, Card, IconButton, Link, type Blog } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Pencil, Trash2 } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { isKnownType, TYPE_LOOKS } from '../posts/blog-types';
import { mayChange } from '../posts/may-change';
import { PostBody } from './post-body';
import styles from './post-card.module.css';
import { PublishCheckbox } from './publish-checkbox';
import { timeAgo } from './time-ago';

interface PostCardProps {
  post: Blog;
  onEdit: (post: Blog) => void;
  onDelete: (post: Blog) => void;
}

export function PostCard({ post, onEdit, onDelete }: PostCardProps): ReactNode {
  const titleId = useId();
  const isChangeable = mayChange(useUser(), post);
  const look = isKnownType(post.blogType) ? TYPE_LOOKS[post.blogType] : undefined;
  const isReadable = post.published || isChangeable;

  return (
    <Card as="article" flush aria-labelledby={titleId} className={styles.card}>
      <div className={styles.summary}>
        <div className={styles.facts}>
          <Badge>
            {look && <look.Icon aria-hidden />}
            {look?.label() ?? post.blogType}
          </Badge>
          {post.author && <bdi className={styles.author}>{post.author.name}</bdi>}
          <span className={styles.age}>{timeAgo(post.createdAt) ?? t('Date unavailable')}</span>
        </div>
        <h2 id={titleId} dir="auto" className={styles.title}>
          {isReadable ? <Link to={`/blog/${post.id}`}>{post.title}</Link> : post.title}
        </h2>
        <p dir="auto" className={styles.description}>
          {post.description}
        </p>
      </div>
      <div className={styles.body}>
        <PostBody post={post} />
      </div>
      <div className={styles.controls}>
        {isChangeable ? (
          <>
            <PublishCheckbox post={post} aria-describedby={titleId} />
            <IconButton label={t('Edit')} aria-describedby={titleId} onClick={() => onEdit(post)}>
              <Pencil aria-hidden />
            </IconButton>
            <IconButton
              label={t('Delete')}
              aria-describedby={titleId}
              onClick={() => onDelete(post)}
            >
              <Trash2 aria-hidden />
            </IconButton>
          </>
        ) : (
          <Badge tone={post.published ? 'success' : 'neutral'}>
            {post.published ? t('Published') : t('Not published')}
          </Badge>
        )}
      </div>
    </Card>
  );
}
