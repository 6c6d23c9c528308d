import { moduleData, type RecordOf } from '@foyer-club/shared/data';
import declaration from '../module.config';

export const {
  useList,
  useCounts,
  useMay,
  useSettings,
  useUpdate,
  useToggle,
  ConfirmRemoval,
  ExportButtons,
  RecordForm,
} = moduleData(declaration);

export type Project = RecordOf<typeof declaration, 'projects'>;

export const FIELDS = declaration.collections.projects.fields;
