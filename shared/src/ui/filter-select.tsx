import type { ReactNode } from 'react';
import { Select } from './select';

interface FilterSelectProps {
  label: string;
  /** Each filter's label, as `useListParams` takes them. */
  filters: Record<string, string>;
  value: string;
  onChange: (filter: string) => void;
}

export function FilterSelect({ filters, onChange, ...select }: FilterSelectProps): ReactNode {
  return (
    <Select {...select} className="needs-script" onChange={({ target }) => onChange(target.value)}>
      {Object.entries(filters).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}
