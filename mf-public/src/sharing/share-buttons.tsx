import { Button, toast } from '@foyer-club/shared';
import { useHydrated, useOrigin } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import { Link2, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './share-buttons.module.css';

async function copyLink(url: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast.success(t('Link copied.'));
  } catch {
    // There is no clipboard on plain HTTP, and a browser may refuse the one that it has.
    toast.error(t('The browser did not allow copying. Copy the link from the address bar.'));
  }
}

async function share(title: string, url: string): Promise<void> {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed) await copyLink(url);
  }
}

export function ShareButtons({ title, path }: { title: string; path: string }): ReactNode {
  const url = useOrigin() + path;
  const hydrated = useHydrated();
  return (
    <div className={`${styles.buttons} needs-script`}>
      <Button variant="secondary" onClick={() => void copyLink(url)}>
        <Link2 aria-hidden />
        {t('Copy Link')}
      </Button>
      {(!hydrated || 'share' in navigator) && (
        <Button
          variant="secondary"
          className={hydrated ? undefined : styles.ifAble}
          onClick={() => void share(title, url)}
        >
          <Share2 aria-hidden />
          {t('Share')}
        </Button>
      )}
    </div>
  );
}
