/** A link is stored as plain text, which any client can send, so check it wherever it is drawn. */
export function toWebAddress(text = ''): URL | undefined {
  if (!/^https?:\/\//i.test(text.trim())) return undefined;
  try {
    return new URL(text.trim());
  } catch {
    return undefined;
  }
}
