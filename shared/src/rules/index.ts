// Facts that browser and server must agree on. No dependencies, so anything may import or bundle it.
export type { About, Club, College } from './club';
export type {
  CollectionDeclaration,
  FieldDeclaration,
  SettingDeclaration,
  Who,
} from './collections';
export { formatDate, formatDateTime, formatEventTime, formatTime, toWallTime } from './dates';
export { LIMITS, PAGE_SIZES } from './limits';
export { formatList } from './lists';
export type {
  Label,
  MenuDeclaration,
  MenuIconName,
  ModuleDeclaration,
  RouteDeclaration,
  SideMenuDeclaration,
  SlotDeclaration,
} from './module-declaration';
export { formatPrice } from './money';
export { formatNumber } from './numbers';
export {
  checkAnswers,
  QUESTION_LIMITS,
  type Answers,
  type Question,
  type QuestionKind,
} from './questions';
export {
  BLOG_ROLES,
  DOOR_ROLES,
  isAllowed,
  ROLES,
  TICKET_HOLDER_ROLES,
  type Access,
  type Role,
} from './roles';
export type { RuleName } from './rule-names';
export type { SlotName } from './slots';
export { plural, t } from './translate';
