import type * as forms from './index';

export type CodeForms = typeof forms;

/** The forms of a log-in by code, which only those who use one download. */
export const loadCodeForms = (): Promise<CodeForms> => import('./index');
