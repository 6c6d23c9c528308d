import type { Insights } from '@foyer-club/shared';
import type { ReactNode } from 'react';
import styles from '../attendance/attendance-page.module.css';
import { RegistrationsChart } from './registrations-chart';
import { CollegesChart, TurnoutChart } from './turnout-charts';

export default function InsightCharts({ registrations, turnout, colleges }: Insights): ReactNode {
  return (
    <div className={styles.sections}>
      <RegistrationsChart registrations={registrations} />
      <div className={styles.pair}>
        <TurnoutChart turnout={turnout} />
        <CollegesChart colleges={colleges} />
      </div>
    </div>
  );
}
