import type { FastifyContextConfig, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { App } from '../http/app-type';
import { sendSheet, SHEET_FORMATS } from './send-sheet';
import type { Sheet } from './sheet';

const FORMATS = [
  { format: 'csv', suffix: 'Csv', description: 'CSV in UTF-8, with a byte-order mark' },
  { format: 'xlsx', suffix: 'Xlsx', description: 'an Excel workbook' },
] as const;

interface SheetRoute<Params, Row> {
  config: FastifyContextConfig;
  /** Each format adds its own ending to these two. */
  operationId: string;
  summary: string;
  params?: z.ZodType<Params>;
  querystring?: z.ZodType;
  read: (params: Params, request: FastifyRequest) => Promise<Sheet<Row>>;
}

/** Serves one sheet at `path.csv` and `path.xlsx`. */
export function addSheetRoutes<Params, Row>(
  api: App,
  path: string,
  { config, operationId, summary, read, ...schema }: SheetRoute<Params, Row>,
): void {
  for (const { format, suffix, description } of FORMATS) {
    api.get(
      `${path}.${format}`,
      {
        config,
        schema: {
          ...schema,
          operationId: `${operationId}${suffix}`,
          summary: `${summary} as ${description}`,
          produces: [SHEET_FORMATS[format].type],
        },
      },
      async (request, reply) =>
        sendSheet(reply, format, await read(request.params as Params, request)),
    );
  }
}
