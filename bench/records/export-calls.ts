import { get, type Call } from '../large-site/call';
import { watchExport } from '../large-site/exports';
import type { SampleSite } from '../large-site/sample-site';
import { figure, markdownTable } from '../support/report';
import { noteId } from './fill-records';

// The last record, or a workbook's directory, comes last.
const WHOLE = { csv: new RegExp(`${noteId(199_999)}"?\r\n$`), xlsx: /PK\x05\x06/ }; // eslint-disable-line no-control-regex

/** Made by an admin. */
export const RECORD_EXPORTS: Call[] = Object.entries(WHOLE).map(([format, whole]) =>
  get(format, `/api/data/{module}/{collection}/export.${format}`, () => ['wall', 'notes'], whole),
);

/** A table of how 200,000 records are streamed. */
export async function measureExports(sample: SampleSite, where: string): Promise<string> {
  const rows: string[][] = [];
  for (const call of RECORD_EXPORTS) {
    const { time, firstByte, longestWait, memoryRise } = await watchExport(sample, call);
    rows.push([call.name, ...[time, firstByte, longestWait, memoryRise].map((n) => figure(n, 1))]);
  }
  const headings = ['Whole, ms', 'First byte, ms', 'Others’ longest wait, ms', 'Memory’s rise, MB'];
  return markdownTable([[`Export of 200,000 records, ${where}`, ...headings], ...rows]);
}
