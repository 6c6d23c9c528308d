import type { PlainValue } from '@foyer-club/shared/internal/rules';
import type { Download } from '../../core/storage/downloads';
import type { RecordFileRow } from './tables';

/** A stored upload, in its field's place among what was sent. No JSON body can hold one. */
export class Attachment {
  constructor(
    readonly field: string,
    readonly type: RecordFileRow['type'],
    readonly file: Download,
  ) {}

  /** What the record holds: all that a reply shows, so that one read gives a whole record. */
  get value(): string {
    const { id, size, name } = this.file;
    return `${id}/${size}/${name}`;
  }
}

export const attachmentsIn = (sent: Record<string, unknown>): Attachment[] =>
  Object.values(sent).filter((value) => value instanceof Attachment);

/** Reads an attachment's `value` back. */
export function fileIn(value: PlainValue): Download {
  const [id = '', size, ...name] = String(value).split('/');
  return { id, size: Number(size), name: name.join('/') };
}

export const isFileType = (type: string | undefined): type is RecordFileRow['type'] =>
  type === 'picture' || type === 'file';
