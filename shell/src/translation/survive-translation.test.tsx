import { render } from '@testing-library/react';
import { surviveTranslation } from './survive-translation';

beforeAll(surviveTranslation);

function fontFor(text) {
  const font = document.createElement('font');
  font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
  return font;
}

const TRANSLATORS = {
  'replaces each text': (text) => text.replaceWith(fontFor(text)),
  'inserts, and then removes': (text) => {
    text.parentNode.insertBefore(fontFor(text), text);
    text.parentNode.removeChild(text);
  },
  'moves the text into the font': (text) => {
    const font = text.parentNode.insertBefore(document.createElement('font'), text);
    font.appendChild(text).data = text.data.toUpperCase();
  },
  'joins neighbouring texts': (text) => {
    while (text.nextSibling instanceof Text) {
      text.data += text.nextSibling.data;
      text.nextSibling.remove();
    }
    text.replaceWith(fontFor(text));
  },
  'writes new text nodes': (text) => text.replaceWith(text.data.toUpperCase()),
};

function Seats({ left, busy = false }) {
  return (
    <>
      <label>
        {left} seats <input /> left
      </label>
      <button>
        {busy && <progress />}
        {!busy && ' join'}
        {' now'}
      </button>
      <b>{` ${left} free`}</b>
      <i>{busy ? ' wait' : [' go', ' on']}</i>
    </>
  );
}

describe.each(Object.entries(TRANSLATORS))('under a translator that %s', (_, swap) => {
  async function translate(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      if (text.isConnected && !text.parentElement.closest('font')) swap(text);
    await Promise.resolve();
  }

  test('a page keeps showing its current values, and the focus stays', async () => {
    const { container, rerender } = render(<Seats left={3} />);
    container.querySelector('input').focus();
    await translate(container);
    expect(container).toHaveTextContent('3 SEATS LEFT JOIN NOW 3 FREE GO ON');

    rerender(<Seats left={2} busy />);
    expect(container).toHaveTextContent(/^2 seats left now 2 free wait$/);
    expect(container.querySelector('button').firstChild.nodeName).toBe('PROGRESS');
    expect(container.querySelector('input')).toHaveFocus();

    await translate(container);
    rerender(<Seats left={1} />);
    expect(container).toHaveTextContent(/^1 seats left join now 1 free go on$/);
  });

  test('what has not changed stays translated', async () => {
    const { container, rerender } = render(<Seats left={3} />);
    await translate(container);
    rerender(<Seats left={2} />);
    expect(container).toHaveTextContent(/^2 seats left JOIN NOW 2 free GO ON$/);
  });
});
