import { toast, type Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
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
  const [inFlight, setInFlight] = useState(false);
  const pressed = useRef<HTMLInputElement>(undefined);
  // The list hears of a success a frame later. Until then the tick must not blink back.
  if (!inFlight && wish === post.published) setWish(undefined);

  useEffect(() => {
    // Disabling the box took the focus from it.
    if (inFlight) return;
    if (document.activeElement === document.body) pressed.current?.focus({ preventScroll: true });
  }, [inFlight]);

  async function change(box: HTMLInputElement): Promise<void> {
    pressed.current = box;
    setWish(box.checked);
    setInFlight(true);
    const { error } = await publish({ id: post.id, published: box.checked });
    setInFlight(false);
    if (!error) return;
    toast.error(t('Failed to update publish status'));
    setWish(undefined);
  }

  return (
    <label className={styles.publish}>
      <input
        {...rest}
        type="checkbox"
        checked={wish ?? post.published}
        disabled={inFlight}
        onChange={({ target }) => void change(target)}
      />
      {t('Published')}
    </label>
  );
}
