import { Button, Sentence } from '@foyer-club/shared';
import { usePlatform } from '@foyer-club/shared/host';
import { useHydrated } from '@foyer-club/shared/internal';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { onDemand } from '../modules/on-demand';
import { RefreshOffer } from './refresh-offer';
import { ReleaseBar } from './release-bar';

const PreviewNotices = onDemand(async () => (await import('./preview-notices')).default, null);

/** Says so whenever this tab runs something other than what is live. */
export function ReleaseNotices(): ReactNode {
  const { modules, safe, previewOffer } = usePlatform();
  const hydrated = useHydrated();
  const hasPreview = Boolean(previewOffer) || modules.some(({ preview }) => preview);

  if (safe) {
    const action = (
      <Button size="sm" variant="secondary" onClick={() => location.assign(location.pathname)}>
        {t('Leave safe mode')}
      </Button>
    );
    return (
      <ReleaseBar label={t('Safe mode')} actions={action}>
        <Sentence
          text={t(
            '<strong>Safe mode.</strong> This tab runs only the modules that came with Foyer.',
          )}
          parts={{ strong: <strong /> }}
        />
      </ReleaseBar>
    );
  }
  return (
    <>
      {hydrated && hasPreview && <PreviewNotices />}
      <RefreshOffer running={modules} />
    </>
  );
}
