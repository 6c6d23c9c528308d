import type { BlogType, ImageSize } from '@foyer-club/shared/rules';

/** What a post's source is turned into when it is saved. */
export interface RenderedContent {
  /** Sanitised HTML, and the text that it shows. */
  content: string;
  text: string;
  /** The start of each, which is all that lists carry. */
  opening: string;
  openingText: string;
  /** Whether the post goes on after its opening. */
  hasMore: 0 | 1;
  wordCount: number;
}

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
  createdAt: number;
  updatedAt: number;
}

export interface BlogTables {
  blogs: BlogRow;
}
