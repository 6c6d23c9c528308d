import { moduleData, type RecordOf } from '@foyer-club/shared/data';
import declaration from '../module.config';

export const {
  useList,
  useCounts,
  useMay,
  useSettings,
  useCreate,
  useUpdate,
  ConfirmRemoval,
  ExportButtons,
  RecordForm,
} = moduleData(declaration);

export type Rating = RecordOf<typeof declaration, 'ratings'>;
export type Comment = RecordOf<typeof declaration, 'comments'>;

export const COMMENT_LENGTH = declaration.collections.comments.fields.text.max;
