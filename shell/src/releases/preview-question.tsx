import { ConfirmDialog, readFailure, toast } from '@foyer-club/shared';
import type { BootData } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useShellStartPreviewMutation } from './preview-api';

/** Opening a preview link runs nothing of the preview until the visitor has said yes. */
export function PreviewQuestion({
  offer,
}: {
  offer: NonNullable<BootData['previewOffer']>;
}): ReactNode {
  const [isOpen, setOpen] = useState(true);
  const [startPreview, { isLoading, isSuccess }] = useShellStartPreviewMutation();
  const navigate = useNavigate();

  useEffect(() => {
    if (offer === 'invalid')
      toast.error(t('This preview link has expired or is incomplete. Ask for a new one.'));
  }, [offer]);
  if (offer === 'invalid') return null;

  const accept = (): void =>
    void startPreview(offer.token)
      .unwrap()
      .then(
        () => location.replace(location.pathname),
        (error: unknown) =>
          toast.error(readFailure(error, t('The preview could not be started.')).message),
      );

  function decline(): void {
    setOpen(false);
    void navigate(location.pathname, { replace: true });
  }

  return (
    <ConfirmDialog
      open={isOpen}
      title={t('Preview {version}?', { version: `${offer.name} ${offer.version}` })}
      confirmLabel={t('Start preview')}
      busy={isLoading || isSuccess}
      onConfirm={accept}
      onClose={decline}
    >
      {t(
        'This version is not released. It runs on the real site with your account, in this browser alone, so go on only if you trust who sent the link.',
      )}
    </ConfirmDialog>
  );
}
