/* global window, HTMLDialogElement, Element */
// The least of what browsers have and jsdom lacks. Anything about layout belongs in a browser test.
require('@testing-library/jest-dom');
require('fake-indexeddb/auto');
require('@testing-library/react').configure({ asyncUtilTimeout: 10_000 });

const nothing = () => {};

HTMLDialogElement.prototype.showModal = function showModal() {
  this.open = true;
};
HTMLDialogElement.prototype.close = function close() {
  if (!this.open) return;
  this.open = false;
  this.dispatchEvent(new Event('close'));
};

window.BroadcastChannel = class extends EventTarget {
  postMessage = nothing;
  close = nothing;
};
window.scrollTo = nothing;
Element.prototype.scrollIntoView = nothing;
window.matchMedia = (media) => ({
  media,
  matches: false,
  addEventListener: nothing,
  removeEventListener: nothing,
});
window.IntersectionObserver = window.ResizeObserver = class {
  observe = nothing;
  unobserve = nothing;
  disconnect = nothing;
};
