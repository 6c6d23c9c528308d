import type { ReactNode } from 'react';

interface TableHeadProps {
  columns: readonly string[];
  /** Further heading cells, after the columns'. */
  children?: ReactNode;
}

export function TableHead({ columns, children }: TableHeadProps): ReactNode {
  return (
    <thead>
      <tr>
        {columns.map((column, index) => (
          <th key={index} scope="col">
            {column}
          </th>
        ))}
        {children}
      </tr>
    </thead>
  );
}
