// Contract 1: what the shell provides to every module. It holds what docs/modules shows, and no more.
export { skipToken } from '@reduxjs/toolkit/query/react';
export {
  Link,
  Navigate,
  NavLink,
  Outlet,
  useLocation,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router';

export { api } from './api/api';
export { readFailure, type Failure } from './api/failure';
export type * from './api/generated-types';
export * from './blogs';
export * from './events';
export { useClub, useShowClub } from './platform/club';
export { Slot } from './platform/slot';
export type { SlotProps } from './platform/slot-props';
export { toast } from './platform/toast';
export type { SessionStatus, SignedInUser } from './session/session-slice';
export { useEndSession } from './session/use-end-session';
export { useSession, type Session } from './session/use-session';
export * from './ui';
