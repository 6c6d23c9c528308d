/** A module's files did not arrive, as opposed to its code throwing once they had. */
export class LoadError extends Error {
  constructor(
    readonly kind: 'load' | 'timeout',
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
