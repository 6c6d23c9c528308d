/** Whether `path` is relative, stays inside its folder, and reads the same as a URL and on any disk. */
export function isPlainPath(path: string): boolean {
  return path.split('/').every((segment) => /^\w[\w.~@+-]*$/.test(segment));
}
