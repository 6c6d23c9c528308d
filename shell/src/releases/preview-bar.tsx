import { Button, readFailure, toast } from '@foyer-club/shared';
import type { RegistryModule } from '@foyer-club/shared/internal/rules';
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
          toast.error(readFailure(error, 'The server did not answer. Please try again.').message),
      );

  const action = (
    <Button size="sm" variant="secondary" busy={isLoading} onClick={leave}>
      Leave preview
    </Button>
  );
  return (
    <ReleaseBar label="Preview" actions={action}>
      You are previewing{' '}
      <strong>{previews.map(({ name, version }) => `${name} ${version}`).join(', ')}</strong>.
      Changes that you make are real.
    </ReleaseBar>
  );
}
