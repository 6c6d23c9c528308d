import type { BlogType, ImageSize } from '@foyer-club/shared/internal/rules';
import type { RenderedContent } from '../../core/rich-text/rendered-content';

/** A post fills the columns of its own type, and leaves the others empty. */
export interface BlogBody extends RenderedContent {
  blogType: BlogType;
  /** The content as it was typed. */
  source: string;
  link: string;
  /** A JSON array of names in the blog's album. */
  images: string;
  imageSize: ImageSize;
  /** The file's unguessable name in the store. `fileName` is the one that it came with. */
  storedFile: string | null;
  fileName: string;
  fileSize: number;
}

export interface BlogRow extends BlogBody {
  id: string;
  title: string;
  description: string;
  /** Null once the author's account is deleted. */
  authorId: string | null;
  published: 0 | 1;
  /** When it was first published. Withdrawing it and publishing it again changes nothing. */
  publishedAt: number | null;
  createdAt: number;
  updatedAt: number;
}

declare module '../../core/database/tables' {
  interface Tables {
    blogs: BlogRow;
  }
}
