import { BUSY_CODE } from '@foyer-club/shared/internal/rules';
import { Refusal } from '../refusal';
import { reason } from '../refusals/catalog';

/** The server is past its capacity, and has done nothing about the request. Pages repeat it. */
export class Busy extends Refusal {
  constructor(readonly retryAfterSeconds: number) {
    super(reason(BUSY_CODE));
  }
}
