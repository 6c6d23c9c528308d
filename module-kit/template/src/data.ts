import { moduleData, type RecordOf } from '@foyer-club/shared/data';
import declaration from '../module.config';

// The types follow module.config.ts: add a field there, and it is here.
export const { useList, useCounts, useMay, useToggle, ConfirmRemoval, RecordForm } =
  moduleData(declaration);

export type Idea = RecordOf<typeof declaration, 'ideas'>;
