export function countScans(count: number): string {
  return count === 1 ? '1 scan' : `${count} scans`;
}
