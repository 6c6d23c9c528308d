/** Plain text, Markdown and HTML in any mix, or Markdown in which a tag is only text. */
export type Source = string | { markdown: string };

/** What a typed source is turned into when it is saved. */
export interface RenderedContent {
  /** Sanitised HTML, and the text that it shows. */
  content: string;
  text: string;
  /** The start of each, which is all that lists carry. */
  opening: string;
  openingText: string;
  /** Whether the text goes on after its opening. */
  hasMore: 0 | 1;
  wordCount: number;
}
