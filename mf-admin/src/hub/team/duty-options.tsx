import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import type { Duty } from './team-api';

export const describeDuty = (duty: Duty): string =>
  duty === 'host'
    ? t('A host runs this whole event, and sees its people and no others.')
    : t('Door staff can only scan this event’s tickets.');

export function DutyOptions(): ReactNode {
  return (
    <>
      <option value="door">{t('Door staff')}</option>
      <option value="host">{t('Host')}</option>
    </>
  );
}
