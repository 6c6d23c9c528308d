// For the shell alone. Not part of the contract with modules.
export { readOutbox } from './outbox';
export { keepSendingOutbox } from './send-outbox';
