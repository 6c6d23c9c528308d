import { LIMITS } from '@foyer-club/shared/rules';
import type { ReactNode } from 'react';

interface SearchBoxProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (typed: string) => void;
}

export function SearchBox({ label, onChange, ...input }: SearchBoxProps): ReactNode {
  return (
    <input
      {...input}
      type="search"
      dir="auto"
      aria-label={label}
      maxLength={LIMITS.emailLength}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
