import type { ModuleStatus } from '@foyer-club/shared';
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
  const { name, enabled, liveVersion = 'Not released', canary } = module;
  const moveTo = (version = liveVersion): string => `${liveVersion} → ${version}`;
  const when = enabled ? 'on their next page load' : 'once the module is switched on';
  const canaryEnds = canary ? ` The canary of ${canary.version} ends.` : '';

  switch (change.kind) {
    case 'release':
      return {
        question: `Release ${name} ${change.version}?`,
        subject: moveTo(change.version),
        outcome: `Every visitor gets this version ${when}.${canaryEnds}`,
        confirmLabel: 'Yes, Release',
      };
    case 'rollback':
      return {
        question: `Roll back ${name}?`,
        subject: moveTo(module.rollbackVersion),
        outcome: `Every visitor gets the earlier version ${when}. Nothing is deleted.${canaryEnds}`,
        confirmLabel: 'Yes, Roll Back',
      };
    case 'followBuiltin':
      return {
        question: `Let ${name} follow the installed release?`,
        subject: moveTo(module.builtinVersion),
        outcome: `Every visitor gets the built-in version ${when}, and each upgrade of the site updates it.${canaryEnds}`,
        confirmLabel: 'Yes, Follow',
      };
    case 'stopCanary':
      return {
        question: `Stop the canary of ${name}?`,
        subject: `${canary?.version ?? 'Canary'} → ${liveVersion}`,
        outcome: `Its visitors get what everybody else does ${when}.`,
        confirmLabel: 'Yes, Stop',
      };
    case 'switchOff':
      return {
        question: `Switch off ${name}?`,
        subject: liveVersion,
        outcome:
          name === 'mf-admin'
            ? `This panel goes with it, for every admin. The way back in is ${SAFE_PATH}.`
            : 'Its pages, its menu entries and what it adds to other pages disappear for every visitor. Its versions are kept.',
        confirmLabel: 'Yes, Switch Off',
      };
    case 'switchOn':
      return {
        question: `Switch on ${name}?`,
        subject: liveVersion,
        outcome: 'Every visitor gets its pages and menu entries back on their next page load.',
        confirmLabel: 'Yes, Switch On',
      };
  }
}
