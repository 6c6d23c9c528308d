import { Readable } from 'node:stream';
import { currentLanguage } from '@foyer-club/shared/internal/rules';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { dropIsolates } from '../languages/direction';
import type { Sheet } from './sheet';
import { writeCsv } from './write-csv';
import { writeXlsx } from './write-xlsx';

export const SHEET_FORMATS = {
  csv: { write: writeCsv, type: 'text/csv; charset=utf-8' },
  xlsx: {
    write: writeXlsx,
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
};

export function sendSheet<Row>(
  reply: FastifyReply,
  format: keyof typeof SHEET_FORMATS,
  sheet: Sheet<Row>,
): FastifyReply {
  const { write, type } = SHEET_FORMATS[format];
  const fileName = dropIsolates(sheet.fileName).replace(/[\s\p{Cc}\\/:*?"<>|]+/gu, ' ');
  return reply
    .type(type)
    .header('content-disposition', contentDisposition(`${fileName}.${format}`))
    .send(Readable.from(write(sheet, currentLanguage()), { objectMode: false }));
}
