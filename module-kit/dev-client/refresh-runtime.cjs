// React takes updates from one refresh runtime, so all builds in a page use the first that loads.
module.exports = globalThis.foyerRefreshRuntime ??= require('react-refresh/runtime.js');
