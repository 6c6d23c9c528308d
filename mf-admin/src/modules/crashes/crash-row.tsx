import type { ModuleCrash } from '@foyer-club/shared';
import { plural, t } from '@foyer-club/shared/rules';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Moment } from '../moment';
import styles from './module-crashes.module.css';

export function CrashRow({ crash }: { crash: ModuleCrash }): ReactNode {
  const { message, version, route, component, stack, count, lastAt } = crash;
  const fact = (label: string, value: string | undefined): ReactNode =>
    value && (
      <>
        <dt>{label}</dt>
        <dd>
          <code dir="ltr">{value}</code>
        </dd>
      </>
    );
  return (
    <li>
      <details className={styles.crash}>
        <summary>
          <ChevronRight size={16} aria-hidden />
          <span>
            {message ? <code dir="ltr">{message}</code> : t('No message')}{' '}
            <small>
              {plural(count, '{count} time', '{count} times')} · <Moment at={lastAt} /> ·{' '}
              <bdi>{version}</bdi>
            </small>
          </span>
        </summary>
        <dl>
          {fact(t('Version'), version)}
          {fact(t('Route'), route)}
          {fact(t('Component'), component)}
          {fact(t('Stack'), stack.join('\n'))}
        </dl>
      </details>
    </li>
  );
}
