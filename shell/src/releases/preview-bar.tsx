import { Button, readFailure, Sentence, toast } from '@foyer-club/shared';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { useShellEndPreviewMutation } from './preview-api';
import { ReleaseBar } from './release-bar';

export function PreviewBar({ previews }: { previews: RegistryModule[] }): ReactNode {
  const [endPreview, { isLoading }] = useShellEndPreviewMutation();
  // Home, since this page may exist only in the preview.
  const leave = (): void =>
    void endPreview()
      .unwrap()
      .then(
        () => location.assign('/'),
        (error: unknown) =>
          toast.error(
            readFailure(error, t('The server did not answer. Please try again.')).message,
          ),
      );

  const versions = previews.map(({ name, version }) => `${name} ${version}`).join(', ');
  const action = (
    <Button size="sm" variant="secondary" busy={isLoading} onClick={leave}>
      {t('Leave preview')}
    </Button>
  );
  return (
    <ReleaseBar label={t('Preview')} actions={action}>
      <Sentence
        text={t('You are previewing <versions/>. Changes that you make are real.')}
        parts={{ versions: <strong dir="ltr">{versions}</strong> }}
      />
    </ReleaseBar>
  );
}
