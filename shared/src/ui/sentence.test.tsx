import { render } from '@testing-library/react';
import { Sentence } from './sentence';

test('parts go where the text puts them, and a person’s text is never read as a tag', () => {
  const { container } = render(
    <Sentence
      text="<link>Ask <name/></link> about <other/>."
      parts={{ name: '<link>x</link>', link: <a href="/ask" /> }}
    />,
  );
  expect(container.innerHTML).toBe(
    '<a href="/ask">Ask <bdi>&lt;link&gt;x&lt;/link&gt;</bdi></a> about &lt;other/&gt;.',
  );
});
