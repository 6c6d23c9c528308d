import { toast, type Blog } from '@foyer-club/shared';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useMemberPublishBlogMutation } from '../posts/blogs-api';
import styles from './publish-checkbox.module.css';

interface PublishCheckboxProps {
  post: Blog;
  'aria-describedby': string;
}

/** Shows the wish while the call is in flight, and the post's own state otherwise. */
export function PublishCheckbox({ post, ...rest }: PublishCheckboxProps): ReactNode {
  const [publish] = useMemberPublishBlogMutation();
  const [wish, setWish] = useState<boolean>();
  const pressed = useRef<HTMLInputElement>(undefined);

  useEffect(() => {
    // Disabling the box took the focus from it.
    if (wish !== undefined) return;
    if (document.activeElement === document.body) pressed.current?.focus({ preventScroll: true });
  }, [wish]);

  async function change(box: HTMLInputElement): Promise<void> {
    pressed.current = box;
    setWish(box.checked);
    const { error } = await publish({ id: post.id, published: box.checked });
    if (error) toast.error('Failed to update publish status');
    setWish(undefined);
  }

  return (
    <label className={styles.publish}>
      <input
        {...rest}
        type="checkbox"
        checked={wish ?? post.published}
        disabled={wish !== undefined}
        onChange={({ target }) => void change(target)}
      />
      Published
    </label>
  );
}
