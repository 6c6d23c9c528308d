import { Link, Sentence } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';
import { MY_EVENTS } from '../../hub/hub-path';

export function PerEventNote(): ReactNode {
  return (
    <Sentence
      text={t(
        'Hosts switch it on for each event, on the event’s Overview in <link>My Events</link>.',
      )}
      parts={{ link: <Link to={MY_EVENTS} /> }}
    />
  );
}
