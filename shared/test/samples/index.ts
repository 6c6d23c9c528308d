// The sample records of every front-end test. They are not packed, and no part of the contract.
export * from '../../src/testing/samples';
export * from './accounts';
export * from './door-lists';
export * from './events';
export * from './modules';
export * from './posts';
export * from './tickets';
