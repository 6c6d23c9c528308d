// For the shell alone. Not part of the contract with modules.
export { WIPED_EVENT } from '../host/wipe-private-data';
export { logOutKeepingOutbox, takeOver } from './hand-over';
export { hasDrafts } from './has-drafts';
export { whenSiteNeeded } from './need-site';
export { onOutboxChange, readOutbox } from './outbox';
export { keepSendingOutbox } from './send-outbox';
export { setSiteStored } from './use-offline-readiness';
