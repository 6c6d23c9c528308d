// Loaded only for somebody who is signed in.
export type { WaitingWrite, Write } from './outbox';
export { privateStore, type PrivateStore } from './private-store';
export { RememberNotice } from './remember-notice';
export { useOfflineReadiness, type OfflineReadiness } from './use-offline-readiness';
export { useOutbox, type Outbox } from './use-outbox';
