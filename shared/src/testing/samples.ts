import type { Club, Role, RuleName } from '../rules';
import type { SignedInUser } from '../session/session-slice';

/** The club that `renderPage` gives to a page. */
export const SAMPLE_CLUB: Club = {
  name: 'CTRL',
  timeZone: 'Asia/Kuwait',
  currency: 'KWD',
  region: 'KW',
  callingCode: '965',
  language: 'en',
  digits: 'latn',
  accent: '#ff6229',
  about: {
    mission: 'A sample mission.',
    goal: 'A sample goal.',
    vision: 'A sample vision.',
    targeting: 'CTRL Events',
  },
  allowedEmailDomains: [],
  newcomerFields: [],
  colleges: [
    { name: 'College of Computing and Systems', majors: ['Software Engineering'] },
    { name: 'College of Business & Entrepreneurship', majors: ['Digital Marketing'] },
  ],
};

/** The account that `renderPage` signs in for a role. */
export function sampleUser(role: Role, rules: RuleName[] = []): SignedInUser {
  return { id: `${role}-id`, name: `Sample ${role}`, email: `${role}@example.edu`, role, rules };
}
