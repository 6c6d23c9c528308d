import { inEnglish } from './languages/speaking';
import { say, statusOf, type Reason } from './refusals/wording';

/** What is wrong with each field of a form, by its name. */
export type FieldReasons = Record<string, Reason>;

/**
 * A request that will not be carried out, with a reason that is safe to show to its sender. Its
 * `message` is for commands and the log. Make one with a catalog's `refuse`.
 */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly fields?: FieldReasons,
    readonly status: number = statusOf(reason),
  ) {
    super(inEnglish(() => say(reason)));
  }

  /** The same refusal, belonging beside one field of a form. */
  at(field: string): Refusal {
    return new Refusal(this.reason, { [field]: this.reason }, this.status);
  }
}
