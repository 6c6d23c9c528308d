import { Button, Notice, readFailure, toast, useClub, useShowClub } from '@foyer-club/shared';
import { IMAGE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { ImageUp } from 'lucide-react';
import { useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { useAdminSetLogoMutation } from './club-api';
import styles from './logo-picker.module.css';

/** Saves a logo as soon as it is chosen, apart from the form around it. */
export function LogoPicker(): ReactNode {
  const { logo } = useClub();
  const showClub = useShowClub();
  const [setLogo, { isLoading }] = useAdminSetLogoMutation();
  const [problem, setProblem] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);

  async function save(file: File | null): Promise<void> {
    if (file && file.size > LIMITS.imageBytes) return setProblem(IMAGE_MESSAGES.tooLarge());
    setProblem(undefined);
    const { data: reply, error } = await setLogo(file);
    if (!reply) return setProblem(readFailure(error, t('Failed to save the logo.')).message);
    showClub(reply.data);
    toast.success(reply.message);
  }

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    // Emptied, so that the same file can be tried again.
    target.value = '';
    if (file) void save(file);
  }

  return (
    <div role="group" aria-label={t('Logo')} className={styles.picker}>
      <div className={styles.preview}>
        {logo ? <img src={`${logo}?w=480`} alt={t('Current logo')} /> : <ImageUp aria-hidden />}
      </div>
      <div className={styles.controls}>
        <Button
          variant="secondary"
          size="sm"
          busy={isLoading}
          onClick={() => picker.current?.click()}
        >
          {logo ? t('Replace Logo') : t('Upload Logo')}
        </Button>
        {logo && (
          <Button variant="ghost" size="sm" disabled={isLoading} onClick={() => void save(null)}>
            {t('Remove Logo')}
          </Button>
        )}
        <p>{t('PNG or JPEG, best square. It is saved as soon as you choose it.')}</p>
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label={t('Logo file')}
        accept="image/png,image/jpeg"
        onChange={choose}
      />
      {problem && (
        <Notice tone="danger" className={styles.problem}>
          {problem}
        </Notice>
      )}
    </div>
  );
}
