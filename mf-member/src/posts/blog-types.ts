import { t } from '@foyer-club/shared/rules';
import { FileText, Images, Link2, Paperclip } from 'lucide-react';

/** How each type of post is named and drawn. */
export const TYPE_LOOKS = {
  content: {
    label: () => t('Content', { context: 'kind of post' }),
    choice: () => t('Content Blog'),
    cleared: () => t('Changing the type cleared the content.'),
    Icon: FileText,
  },
  file: {
    label: () => t('File'),
    choice: () => t('File Blog'),
    cleared: () => t('Changing the type cleared the file.'),
    Icon: Paperclip,
  },
  images: {
    label: () => t('Images'),
    choice: () => t('Images Blog'),
    cleared: () => t('Changing the type cleared the images.'),
    Icon: Images,
  },
  link: {
    label: () => t('Link'),
    choice: () => t('Link Blog'),
    cleared: () => t('Changing the type cleared the link.'),
    Icon: Link2,
  },
};

export function isKnownType(type: string): type is keyof typeof TYPE_LOOKS {
  return Object.hasOwn(TYPE_LOOKS, type);
}
