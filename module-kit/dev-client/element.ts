export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  textContent: string,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent }, properties);
}
