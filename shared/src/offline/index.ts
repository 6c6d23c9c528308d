// Loaded only for somebody who is signed in.
export type { WaitingWrite, Write } from './outbox';
export { privateStore, type PrivateStore } from './private-store';
export { useOutbox, type Outbox } from './use-outbox';
