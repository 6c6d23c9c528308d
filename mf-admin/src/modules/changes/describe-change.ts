import type { ModuleStatus } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ChangeRequest } from '../modules-api';
import { SAFE_PATH } from '../safe-mode-note';

/** A change that needs only a yes. */
export type PlainChange = Exclude<ChangeRequest, { kind: 'canary' }>;

interface ChangeTexts {
  question: string;
  subject: string;
  outcome: string;
  confirmLabel: string;
}

export function describeChange(module: ModuleStatus, change: PlainChange): ChangeTexts {
  const { name, enabled, liveVersion = t('Not released'), canary } = module;
  const moveTo = (version = liveVersion): string =>
    t('{from} → {to}', { from: liveVersion, to: version });

  const canaryEnds = canary
    ? ` ${t('The canary of {version} ends.', { version: canary.version })}`
    : '';

  switch (change.kind) {
    case 'release':
      return {
        question: t('Release {name} {version}?', { name, version: change.version }),
        subject: moveTo(change.version),
        outcome:
          (enabled
            ? t('Every visitor gets this version on their next page load.')
            : t('Every visitor gets this version once the module is switched on.')) + canaryEnds,
        confirmLabel: t('Yes, Release'),
      };
    case 'rollback':
      return {
        question: t('Roll back {name}?', { name }),
        subject: moveTo(module.rollbackVersion),
        outcome:
          (enabled
            ? t(
                'Every visitor gets the earlier version on their next page load. Nothing is deleted.',
              )
            : t(
                'Every visitor gets the earlier version once the module is switched on. Nothing is deleted.',
              )) + canaryEnds,
        confirmLabel: t('Yes, Roll Back'),
      };
    case 'followBuiltin':
      return {
        question: t('Let {name} follow the installed release?', { name }),
        subject: moveTo(module.builtinVersion),
        outcome:
          (enabled
            ? t(
                'Every visitor gets the built-in version on their next page load, and each upgrade of the site updates it.',
              )
            : t(
                'Every visitor gets the built-in version once the module is switched on, and each upgrade of the site updates it.',
              )) + canaryEnds,
        confirmLabel: t('Yes, Follow'),
      };
    case 'stopCanary':
      return {
        question: t('Stop the canary of {name}?', { name }),
        subject: t('{from} → {to}', { from: canary?.version ?? t('Canary'), to: liveVersion }),
        outcome: enabled
          ? t('Its visitors get what everybody else does on their next page load.')
          : t('Its visitors get what everybody else does once the module is switched on.'),
        confirmLabel: t('Yes, Stop'),
      };
    case 'switchOff':
      return {
        question: t('Switch off {name}?', { name }),
        subject: liveVersion,
        outcome:
          name === 'mf-admin'
            ? t('This panel goes with it, for every admin. The way back in is {path}.', {
                path: SAFE_PATH,
              })
            : t(
                'Its pages, its menu entries and what it adds to other pages disappear for every visitor. Its versions are kept.',
              ),
        confirmLabel: t('Yes, Switch Off'),
      };
    case 'switchOn':
      return {
        question: t('Switch on {name}?', { name }),
        subject: liveVersion,
        outcome: t('Every visitor gets its pages and menu entries back on their next page load.'),
        confirmLabel: t('Yes, Switch On'),
      };
  }
}
