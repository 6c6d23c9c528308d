import type { Blog } from '@foyer-club/shared';
import { FileDown, Images, Link2, TextQuote, type LucideIcon } from 'lucide-react';

interface PostKind {
  label: string;
  Icon: LucideIcon;
}

const POST_KINDS: Record<Blog['blogType'], PostKind> = {
  content: { label: 'Content Blog', Icon: TextQuote },
  file: { label: 'File Blog', Icon: FileDown },
  images: { label: 'Images Blog', Icon: Images },
  link: { label: 'Link Blog', Icon: Link2 },
};

/** How a post's type is named and drawn. One that this module does not know reads as content. */
export function kindOf({ blogType }: Blog): PostKind {
  return POST_KINDS[blogType] ?? POST_KINDS.content;
}
