// What the shell provides to the built-in modules beyond the contract. Any release may change it.
export { defineEndpoints } from './api/define-endpoints';
export { request, type Call, type Route, type RouteBody } from './api/request';
export { serverNow } from './api/server-clock';
export { useDownload } from './api/use-download';
export { useSecondsUntil } from './events/use-seconds-until';
export { needSiteOffline } from './offline/need-site';
export { usePageTitle } from './platform/page-title';
export { Slot } from './platform/slot';
export { useHydrated } from './platform/use-hydrated';
export { useOrigin } from './platform/use-origin';
export { UniversityLink } from './session/university-link';
export { useRefreshSession, useUser } from './session/use-session';
export { CardLabel } from './ui/card-label';
export { FilterSelect } from './ui/filter-select';
export { LanguageSwitch } from './ui/language-switch';
export { LinkedText, TypedText } from './ui/typed-text';
export { ignoreSecondClick } from './ui/ignore-second-click';
