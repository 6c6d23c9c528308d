import { useState } from 'react';

/** A list's total, which stays while another of its pages loads, so that its pager keeps the focus. */
export function useTotal(list: string, total: number | undefined, isLoading: boolean): number {
  const [last, setLast] = useState({ list, total: 0 });
  if (total !== undefined && (last.list !== list || last.total !== total)) setLast({ list, total });
  return total ?? (isLoading && last.list === list ? last.total : 0);
}
