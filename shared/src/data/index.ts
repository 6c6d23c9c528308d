// Loaded only with a page that stores or reads a module's records.
export { Loaded } from './loaded';
export { MayCreate } from './may-create';
export { moduleData, type ModuleData } from './module-data';
export { QrCode } from './qr-code';
export type { May, NewRecord, RecordOf, StoredFile, StoredPicture } from './record-types';
export { useEvent } from './use-event';
export type { Read } from './use-read';
export type { Toggle } from './use-toggle';
