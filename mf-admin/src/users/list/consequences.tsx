import { Notice, Sentence, type UserConsequences } from '@foyer-club/shared';
import { plural, t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { Moment } from '../../modules/moment';
import styles from './consequences.module.css';

interface ConsequencesProps extends UserConsequences {
  isDeletion: boolean;
  keepTokens: boolean;
  onKeepTokens: (keep: boolean) => void;
}

function Names({ lead, names }: { lead: string; names: string[] }): ReactNode {
  if (names.length === 0) return null;
  return (
    <div>
      <p>{lead}</p>
      <ul>
        {names.map((name, index) => (
          <li key={index}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What a new role or a deletion takes from this person, if anything. */
export function Consequences({
  tickets,
  places,
  applications,
  tokens,
  records = [],
  door,
  isDeletion,
  keepTokens,
  onKeepTokens,
}: ConsequencesProps): ReactNode {
  if (!door && [tickets, places, applications, tokens, records].every(({ length }) => length === 0))
    return null;
  return (
    <Notice tone="warning">
      <div className={styles.consequences}>
        <Names
          lead={
            isDeletion
              ? t('Their tickets to these events are cancelled:')
              : t('They keep their seats at these events, but can no longer open the tickets:')
          }
          names={tickets}
        />
        <Names lead={t('They lose their places on these waitlists:')} names={places} />
        <Names lead={t('Their applications to these events are withdrawn:')} names={applications} />
        <Names
          lead={t('Their records in these modules are deleted, with any that depend on them:')}
          names={records.map(({ module, count }) =>
            plural(count, '{module}: {count} record', '{module}: {count} records', { module }),
          )}
        />
        {door && (
          <p>
            {door.lastScanAt && (
              <>
                <Sentence
                  text={t('Their last scan is from <date/>.')}
                  parts={{ date: <Moment at={door.lastScanAt} /> }}
                />{' '}
              </>
            )}
            {t(
              'If their phone holds scans that it made offline, have them open the site first. Afterwards, somebody else must log in on that phone to hand the scans in.',
            )}
          </p>
        )}
        <Names
          lead={t('They made these publishing tokens:')}
          names={tokens.map(({ module, label }) => (label ? `${module} (${label})` : module))}
        />
        {tokens.length > 0 && (
          <label>
            <input
              type="checkbox"
              checked={!keepTokens}
              onChange={({ target }) => onKeepTokens(!target.checked)}
            />
            {t('Revoke these tokens')}
          </label>
        )}
      </div>
    </Notice>
  );
}
