import { SECOND } from '../../core/durations';
import { isStoredFile, type Entry, type Manifest } from './archive/format';

export type Report = (line: string) => void;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

/** Announces a step, and gives a counter of its parts that reports at most once a second. */
export function beginStep(report: Report, step: string): (part: Entry) => void {
  let [bytes, reportedAt] = [0, Date.now()];
  report(`${step}…`);
  return ({ content }) => {
    bytes += content.length;
    if (Date.now() - reportedAt < SECOND) return;
    reportedAt = Date.now();
    report(`${step}: ${megabytes(bytes)} so far`);
  };
}

export function describeContents({ parts }: Manifest): string {
  const rows = parts.reduce((sum, part) => sum + (part.rows ?? 0), 0);
  const files = parts.filter(({ path }) => isStoredFile(path)).length;
  return `${rows.toLocaleString('en')} rows and ${files.toLocaleString('en')} files`;
}
