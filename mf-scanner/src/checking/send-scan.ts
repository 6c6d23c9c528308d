import { api, readFailure, type ScanReply } from '@foyer-club/shared';
import { wait } from '../wait';

const REPLY_TIMEOUT_MS = 4000;
const RETRY_DELAY_MS = 500;
const TRIES = 3;

export interface Scan {
  qrId: string;
  eventId: string;
  /** The server answers a repeated id as it did the first time. */
  scanId: string;
}

const { useScannerScanTicketMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    scannerScanTicket: build.mutation<ScanReply, Scan>({
      query: (body) => ({ url: '/tickets/scan', method: 'POST', body, timeout: REPLY_TIMEOUT_MS }),
      invalidatesTags: ['Ticket'],
    }),
  }),
});

function isRefusal(error: unknown): boolean {
  const { status = 0 } = readFailure(error, '');
  return status >= 400 && status < 500;
}

/** Sends a scan to the server, and again if the reply is lost. */
export function useSendScan(): (scan: Scan) => Promise<ScanReply> {
  const [post] = useScannerScanTicketMutation();
  return async (scan) => {
    for (let tries = 1; ; tries++) {
      try {
        return await post(scan).unwrap();
      } catch (error) {
        if (tries === TRIES || isRefusal(error)) throw error;
        await wait(RETRY_DELAY_MS);
      }
    }
  };
}
