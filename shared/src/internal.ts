// What the shell provides to the built-in modules beyond the contract. Any release may change it.
export { useMatches } from 'react-router';

export { defineEndpoints } from './api/define-endpoints';
export { request, type Call, type Route, type RouteBody } from './api/request';
export { serverNow } from './api/server-clock';
export { saveFile, useDownload } from './api/use-download';
export { loadCodeForms, type CodeForms } from './code-log-in/load';
export { useSecondsUntil } from './events/use-seconds-until';
export { loadWatch } from './live/load';
export { needSiteOffline } from './offline/need-site';
export { usePageTitle } from './platform/page-title';
export { usePlatform } from './platform/platform-context';
export { useSideMenu } from './platform/side-menu';
export { useFills } from './platform/use-fills';
export { useHydrated } from './platform/use-hydrated';
export { useOrigin } from './platform/use-origin';
export { UniversityLink } from './session/university-link';
export { useRefreshSession, useUser } from './session/use-session';
export { CardLabel } from './ui/card-label';
export { FilterSelect } from './ui/filter-select';
export { LanguageSwitch } from './ui/language-switch';
export { SiteNav } from './ui/site-nav';
export { LinkedText, TypedText } from './ui/typed-text';
export { ignoreSecondClick } from './ui/ignore-second-click';
