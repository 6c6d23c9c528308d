export default () => globalThis.removeTemplates();
