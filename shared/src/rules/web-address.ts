/** Whether `text` is one absolute http or https address. */
export function isWebAddress(text: string): boolean {
  try {
    return /^https?:\/\/\S+$/i.test(text) && Boolean(new URL(text));
  } catch {
    return false;
  }
}
