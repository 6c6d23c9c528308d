import {
  CalendarDays,
  CalendarPlus,
  ChartColumn,
  History,
  House,
  Inbox,
  LayoutDashboard,
  MessagesSquare,
  Newspaper,
  PenLine,
  Puzzle,
  ScanLine,
  Send,
  Settings,
  Shield,
  Sparkles,
  Star,
  Ticket,
  Trophy,
  User,
  UserPlus,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { MenuIconName } from '../rules';

const ICONS: Record<MenuIconName, LucideIcon> = {
  calendar: CalendarDays,
  'calendar-plus': CalendarPlus,
  chart: ChartColumn,
  dashboard: LayoutDashboard,
  history: History,
  home: House,
  inbox: Inbox,
  messages: MessagesSquare,
  newspaper: Newspaper,
  pen: PenLine,
  puzzle: Puzzle,
  scan: ScanLine,
  send: Send,
  settings: Settings,
  shield: Shield,
  sparkles: Sparkles,
  star: Star,
  ticket: Ticket,
  trophy: Trophy,
  user: User,
  'user-plus': UserPlus,
  users: Users,
};

/** The decorative icon that a menu declaration names. */
export function MenuIcon({ name, size = 20 }: { name: MenuIconName; size?: number }): ReactNode {
  // A module built against a later release may name an icon that this one lacks.
  const Icon = ICONS[name] ?? Puzzle;
  return <Icon size={size} aria-hidden />;
}
