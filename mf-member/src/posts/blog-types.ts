import { t } from '@foyer-club/shared/rules';
import { FileText, Images, Link2, Paperclip } from 'lucide-react';

/** How each type of post is named and drawn. */
export const TYPE_LOOKS = {
  content: {
    label: (): string => t('Content', { context: 'kind of post' }),
    choice: (): string => t('Content Blog'),
    cleared: (): string => t('Changing the type cleared the content.'),
    Icon: FileText,
  },
  file: {
    label: (): string => t('File'),
    choice: (): string => t('File Blog'),
    cleared: (): string => t('Changing the type cleared the file.'),
    Icon: Paperclip,
  },
  images: {
    label: (): string => t('Images'),
    choice: (): string => t('Images Blog'),
    cleared: (): string => t('Changing the type cleared the images.'),
    Icon: Images,
  },
  link: {
    label: (): string => t('Link'),
    choice: (): string => t('Link Blog'),
    cleared: (): string => t('Changing the type cleared the link.'),
    Icon: Link2,
  },
};

export function isKnownType(type: string): type is keyof typeof TYPE_LOOKS {
  return Object.hasOwn(TYPE_LOOKS, type);
}
