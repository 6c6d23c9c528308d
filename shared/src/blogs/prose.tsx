import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './prose.module.css';

interface ProseProps {
  /** Only ever HTML that the server has sanitised: a post's `content`, or a preview. */
  html: string;
  /** Everything is sized in `em`, so a class that sets `font-size` scales it all. */
  className?: string;
}

/** One page can show several posts, so a link to a place looks for it in its own. */
function keepJumpsInside(post: HTMLDivElement): () => void {
  function jump(click: MouseEvent): void {
    const href = (click.target as Element).closest('a')?.getAttribute('href');
    if (!href?.startsWith('#')) return;
    click.preventDefault();
    const places = [...post.querySelectorAll<HTMLElement>('[id]')];
    const place = places.find(({ id }) => `#${id}` === href) ?? post;
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
    place.scrollIntoView();
  }
  post.addEventListener('click', jump);
  return () => post.removeEventListener('click', jump);
}

/** A post's text, typeset. */
export function Prose({ html, className }: ProseProps): ReactNode {
  return (
    <div
      ref={keepJumpsInside}
      dir="auto"
      className={clsx(styles.prose, className)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
