/** Where the text under `root` has shown `count` characters other than spaces, or else its end. */
function findCut(root: Node, count: number): [Node, number] {
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let left = count;
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    for (const { index } of (text.nodeValue ?? '').matchAll(/\S/g)) {
      if (--left === 0) return [text, index + 1];
    }
  }
  return [root, root.childNodes.length];
}

/**
 * Sanitised HTML as far as `start`, the beginning of its visible text, and then `...`.
 * Links to places in it lead to `page`, which has all of it.
 */
export function cutHtml(html: string, start: string, page = ''): string {
  const template = document.createElement('template');
  template.innerHTML = html;
  const { content } = template;

  const rest = content.ownerDocument.createRange();
  rest.selectNodeContents(content);
  const [node, offset] = findCut(content, start.replace(/\s/g, '').length);
  rest.setStart(node, offset);
  rest.deleteContents();
  if (node instanceof Text) node.appendData('...');
  else content.append('...');
  for (const link of content.querySelectorAll('a[href^="#"]')) {
    link.setAttribute('href', `${page}${link.getAttribute('href')}`);
  }
  return template.innerHTML;
}
