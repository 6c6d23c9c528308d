/** Why a call failed, ready to show. */
export interface Failure {
  /** The server's own reason, or else the fallback. */
  message: string;
  /** The server's stable name for the reason. Compare this, and never the message. */
  code?: string;
  /** Messages that belong beside form fields, by field name. */
  errors: Record<string, string>;
  /** The HTTP status. Undefined when no answer came. */
  status?: number;
}

function property(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

/** Reads the `error` of a query or mutation, or what its `unwrap()` threw. */
export function readFailure(error: unknown, fallback: string): Failure {
  const body = property(error, 'data');
  const message = property(body, 'message');
  const code = property(body, 'code');
  const status = property(error, 'originalStatus') ?? property(error, 'status');
  return {
    message: typeof message === 'string' && message ? message : fallback,
    code: typeof code === 'string' ? code : undefined,
    errors: (property(body, 'errors') ?? {}) as Failure['errors'],
    status: typeof status === 'number' ? status : undefined,
  };
}
