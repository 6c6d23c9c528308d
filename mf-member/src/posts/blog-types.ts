import { FileText, Images, Link2, Paperclip } from 'lucide-react';

/** How each type of post is named and drawn. */
export const TYPE_LOOKS = {
  content: { label: 'Content', Icon: FileText },
  file: { label: 'File', Icon: Paperclip },
  images: { label: 'Images', Icon: Images },
  link: { label: 'Link', Icon: Link2 },
};

export function isKnownType(type: string): type is keyof typeof TYPE_LOOKS {
  return Object.hasOwn(TYPE_LOOKS, type);
}
