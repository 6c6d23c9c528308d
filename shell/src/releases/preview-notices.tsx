import { usePlatform } from '@foyer-club/shared/host';
import type { ReactNode } from 'react';
import { PreviewBar } from './preview-bar';
import { PreviewQuestion } from './preview-question';

/** For the few who follow a preview link, so it loads on demand. */
export default function PreviewNotices(): ReactNode {
  const { modules, previewOffer } = usePlatform();
  const previews = modules.filter(({ preview }) => preview);
  return (
    <>
      {previews.length > 0 && <PreviewBar previews={previews} />}
      {previewOffer && <PreviewQuestion offer={previewOffer} />}
    </>
  );
}
