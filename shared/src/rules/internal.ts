// The rules that only Foyer's own packages share. Not part of the contract with modules.
export * from './account-messages';
export * from './blog-messages';
export * from './boot-data';
export * from './busy';
export * from './contact-messages';
export * from './club-colours';
export * from './club-messages';
export * from './club-words';
export { NEWCOMER_FIELDS, type ClubTranslation } from './club';
export * from './collections';
export { fromWallTime } from './dates';
export * from './digits';
export * from './edits';
export * from './email';
export * from './event-messages';
export * from './image-messages';
export * from './import-messages';
export * from './labels';
export * from './language';
export * from './list-params';
export * from './live';
export { nameMailKind } from './mail-kinds';
export {
  CONTRACT,
  MENU_ICONS,
  type FullDeclaration,
  type ModuleFile,
  type ModuleManifest,
} from './module-declaration';
export { currencyDecimals, parseDecimal, parsePrice, toMajorUnits, toMinorUnits } from './money';
export { nearestSession } from './nearest-session';
export * from './notice-messages';
export { formatDigits } from './numbers';
export * from './offline';
export * from './phone';
export {
  checkAnswer,
  findAnswerFault,
  isFileAnswer,
  offersChoices,
  QUESTION_KINDS,
  QUESTION_MESSAGES,
  wordAnswer,
  type FileAnswer,
} from './questions';
export { nameRole } from './role-names';
export * from './route-table';
export { RULE_NAMES } from './rule-names';
export * from './same-site-path';
export * from './search';
export * from './short-address';
export { SLOT_NAMES } from './slots';
export * from './ticket-text';
export * from './typed-text';
export type * from './university';
export * from './web-address';
