import { Sentence } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

export function GuestOf({ name }: { name: string }): ReactNode {
  return <Sentence text={t('Guest of <name/>')} parts={{ name }} />;
}
