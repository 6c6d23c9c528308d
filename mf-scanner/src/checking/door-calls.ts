import { readFailure } from '@foyer-club/shared';
import { defineEndpoints, request } from '@foyer-club/shared/internal';
import type { ScanVerdict } from '@foyer-club/shared/internal/rules';
import { wait } from '../wait';

const REPLY_TIMEOUT_MS = 4000;
/** How long a queue of people waits for the server when the phone could answer instead. */
const PATIENCE_MS = 1000;
const RETRY_DELAY_MS = 500;
const TRIES = 3;
const PASSING_STATUSES = [401, 408, 429];

/** A ticket's text, or its id when it was picked from the door list. */
export type Subject = { qrId: string } | { ticketId: string };

export type Scan = Subject & {
  eventId: string;
  sessionId?: string;
  /** The server answers a repeated id as it did the first time. */
  scanId: string;
  scannedAt?: string;
  /** What the door did, when it decided by itself. */
  doorVerdict?: ScanVerdict;
};

export interface Undo {
  scanId: string;
  undoId: string;
}

export const { useScannerScanTicketMutation, useScannerUndoScanMutation } = defineEndpoints(
  (build) => ({
    scannerScanTicket: build.mutation({
      query: (body: Scan) => request('POST /tickets/scan', { body, timeout: REPLY_TIMEOUT_MS }),
      extraOptions: { repeatable: true },
      invalidatesTags: ['Ticket'],
    }),
    scannerUndoScan: build.mutation({
      query: (body: Undo) => request('POST /tickets/undoScan', { body, timeout: REPLY_TIMEOUT_MS }),
      extraOptions: { repeatable: true },
      invalidatesTags: ['Ticket'],
    }),
  }),
);

/** The server's reason, when it said no and would say so again. */
export function refusalOf(error: unknown): string | undefined {
  const { status = 0, message } = readFailure(error, '');
  const isFinal = status >= 400 && status < 500 && !PASSING_STATUSES.includes(status);
  // Without a message it is not the API speaking, but a proxy or a wifi log-in page.
  return (isFinal && message) || undefined;
}

/** The reply if it comes soon, and otherwise undefined. Only a refusal rejects. */
export function askBriefly<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  const answer = call.catch((error: unknown) => {
    if (refusalOf(error)) throw error;
    return undefined;
  });
  return Promise.race([answer, wait(PATIENCE_MS).then(() => undefined)]);
}

/** Makes a call, and again if the reply is lost. */
export async function askPatiently<Reply>(call: () => Promise<Reply>): Promise<Reply> {
  for (let tries = 1; ; tries++) {
    try {
      return await call();
    } catch (error) {
      if (tries === TRIES || refusalOf(error)) throw error;
      await wait(RETRY_DELAY_MS);
    }
  }
}
