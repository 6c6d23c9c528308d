/** An error and its causes, on one line. */
export function explainError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const reason = error.message || (error as NodeJS.ErrnoException).code || error.name;
  const line = error.cause ? `${reason}: ${explainError(error.cause)}` : reason;
  return line.trim().replace(/\s*\n\s*/g, ' ');
}
