import { Button, Notice, Prose, readFailure, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { usePublicGetBlogQuery } from './blogs-api';
import { cutHtml } from './cut-html';
import styles from './excerpt.module.css';

const EXCERPT_WORDS = 100;

/** A content post's first hundred words. A list holds only its opening, so Show More fetches the rest. */
export function Excerpt({ post }: { post: Blog }): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const { currentData, error } = usePublicGetBlogQuery(post.id, { skip: !open });
  const words = post.text.match(/\S+/g) ?? [];
  if (words.length <= EXCERPT_WORDS && !post.truncated) return <Prose html={post.content} />;

  function toggle(): void {
    flushSync(() => setOpen(!open));
    // Folding a long post would leave the reader far below it.
    if (open) button.current?.scrollIntoView({ block: 'nearest' });
  }

  const start = words.slice(0, EXCERPT_WORDS).join(' ');
  const whole = open ? currentData?.data : undefined;
  return (
    <div aria-busy={open && !whole && !error} className={styles.excerpt}>
      <Prose html={whole?.content ?? cutHtml(post.content, start, `/blog/${post.id}`)} />
      {open && error && (
        <Notice tone="danger">{readFailure(error, t('Failed to load blog')).message}</Notice>
      )}
      <Button ref={button} variant="secondary" size="sm" aria-expanded={open} onClick={toggle}>
        {open ? t('Show Less') : t('Show More')}
        {open ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
      </Button>
    </div>
  );
}
