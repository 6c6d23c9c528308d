// Facts that browser and server must agree on. No dependencies, so anything may import or bundle it.
export * from './account-messages';
export * from './boot-data';
export * from './club';
export * from './dates';
export * from './digits';
export * from './email';
export * from './event-messages';
export * from './limits';
export * from './module-declaration';
export * from './money';
export * from './phone';
export * from './plain-path';
export * from './roles';
export * from './route-table';
export * from './ticket-text';
