import type { ReactNode } from 'react';

export default function Teaser(): ReactNode {
  return <p>The sample quiz is on</p>;
}
