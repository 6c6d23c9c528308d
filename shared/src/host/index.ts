// For the shell alone. Not part of the contract with modules.
export { createStore } from './create-store';
export { createDrawingStore } from './drawing-store';
export { keepLanguage } from './keep-language';
export { keepSession } from './keep-session';
export { useLogInMutation } from './log-in';
export { logOut } from './log-out';
export { Providers } from './providers';
export { readAhead } from '../api/base-query';
export { fetchRoute } from '../api/fetch-route';
export { placeReads } from '../api/placed-reads';
export { usePlatform, type Platform, type SlotFillProps } from '../platform/platform-context';
export { useMenu } from '../platform/menu';
export { selectSession } from '../session/session-slice';
export { InEnglishContext } from '../platform/words';
