import type { Blog } from '@foyer-club/shared';
import { t } from '@foyer-club/shared/rules';
import { FileDown, Images, Link2, TextQuote, type LucideIcon } from 'lucide-react';

interface PostKind {
  label: string;
  Icon: LucideIcon;
}

const postKinds = (): Record<Blog['blogType'], PostKind> => ({
  content: { label: t('Content Blog'), Icon: TextQuote },
  file: { label: t('File Blog'), Icon: FileDown },
  images: { label: t('Images Blog'), Icon: Images },
  link: { label: t('Link Blog'), Icon: Link2 },
});

/** How a post's type is named and drawn. One that this module does not know reads as content. */
export function kindOf({ blogType }: Blog): PostKind {
  return postKinds()[blogType] ?? postKinds().content;
}
