/* global __react_refresh_library__ */
// React takes updates from one refresh runtime, so all builds in a page use the first that loads.
const runtime = (globalThis.foyerRefreshRuntime ??= require('react-refresh/runtime.js'));

module.exports = {
  ...runtime,
  // Two modules may each have a src/page.tsx, which must not be taken for editions of one file.
  register: (type, id) => runtime.register(type, `${__react_refresh_library__} ${id}`),
};
