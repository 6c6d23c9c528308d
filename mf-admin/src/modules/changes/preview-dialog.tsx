import { ButtonLink, Dialog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { LoadFailed } from '../../panel/load-failed';
import { SkeletonRows } from '../../panel/skeleton-rows';
import { CopyField } from '../../panel/copy-field';
import { useAdminPreviewLinkQuery } from '../modules-api';

interface PreviewDialogProps {
  name: string;
  version: string;
  onClose: () => void;
}

export function PreviewDialog({ name, version, onClose }: PreviewDialogProps): ReactNode {
  const { data, error, refetch } = useAdminPreviewLinkQuery({ name, version });

  function showLink(): ReactNode {
    if (error) return <LoadFailed prefix={t('No preview link:')} error={error} onRetry={refetch} />;
    if (!data) return <SkeletonRows count={2} />;
    return (
      <>
        <CopyField label={t('Preview link')} text={data.previewUrl} />
        <ButtonLink to={data.previewUrl} target="_blank">
          <ExternalLink aria-hidden />
          {t('Open Preview')}
        </ButtonLink>
      </>
    );
  }

  return (
    <Dialog title={t('Preview {name} {version}', { name, version })} onClose={onClose}>
      <p>
        {t(
          'Whoever opens this link and confirms sees the version on the real site, until the link expires. Nobody else does.',
        )}
      </p>
      {showLink()}
    </Dialog>
  );
}
