// For the shell alone. Not part of the contract with modules.
export { hasDrafts } from './has-drafts';
export { readOutbox } from './outbox';
export { keepSendingOutbox } from './send-outbox';
export { setSiteStored } from './use-offline-readiness';
