export type FieldErrors = Record<string, string>;

type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 415 | 429;

/** A request that will not be carried out, with a reason that is safe to show to its sender. */
export class Refusal extends Error {
  constructor(
    readonly status: RefusalStatus,
    message: string,
    readonly errors?: FieldErrors,
  ) {
    super(message);
  }

  /** A refusal whose message belongs beside one field of a form. */
  static ofField(field: string, message: string, status: RefusalStatus = 400): Refusal {
    return new Refusal(status, message, { [field]: message });
  }
}
