import { Lexer, type Token } from 'marked';
import { refuse } from '../refusals/catalog';

// The parsers' time grows with the square of the depth. This leaves room for a long post whose
// every paragraph leaves a few tags open.
const DEEPEST_HTML = 5000;
// Each level of Markdown is another reading of all that it holds.
const DEEPEST_MARKDOWN = 32;

/** Refuses a post as soon as it has too many elements open at once. */
export function checkDepth(depth: number): void {
  if (depth <= DEEPEST_HTML) return;
  throw refuse('content_too_deep', { most: DEEPEST_HTML }).at('content');
}

/** Refuses Markdown as soon as its quotes and lists, or its emphasis and links, nest too deeply. */
export class ShallowLexer extends Lexer {
  private depth = 0;

  private descend<Result>(read: () => Result): Result {
    if (this.depth++ > DEEPEST_MARKDOWN) {
      throw refuse('content_markdown_too_deep', { most: DEEPEST_MARKDOWN }).at('content');
    }
    const result = read();
    this.depth--;
    return result;
  }

  override blockTokens<Tokens extends Token[]>(
    source: string,
    tokens?: Tokens,
    isClipped?: boolean,
  ): Tokens {
    return this.descend(() => super.blockTokens(source, tokens, isClipped) as Tokens);
  }

  override inlineTokens(source: string, tokens?: Token[]): Token[] {
    return this.descend(() => super.inlineTokens(source, tokens));
  }
}
