import { Button, Sentence } from '@foyer-club/shared';
import { usePlatform } from '@foyer-club/shared/host';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { PreviewBar } from './preview-bar';
import { PreviewQuestion } from './preview-question';
import { RefreshOffer } from './refresh-offer';
import { ReleaseBar } from './release-bar';

/** Says so whenever this tab runs something other than what is live. */
export function ReleaseNotices(): ReactNode {
  const { modules, safe, previewOffer } = usePlatform();
  const previews = modules.filter(({ preview }) => preview);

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
      {previews.length > 0 && <PreviewBar previews={previews} />}
      {previewOffer && <PreviewQuestion offer={previewOffer} />}
      <RefreshOffer running={modules} />
    </>
  );
}
