// For component tests. It is never part of a built module.
export { failureReply, type Call, type Replies } from './can-replies';
export { renderPage, type PageOptions, type RenderedPage } from './render-page';
