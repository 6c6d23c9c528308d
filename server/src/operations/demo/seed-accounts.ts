import type { Role } from '@foyer-club/shared/rules';
import { hashPassword } from '../../accounts/auth/passwords';
import { readClub } from '../../core/club/read-club';
import { DAY } from '../../core/durations';
import type { Duty } from '../../core/policies/ties';
import type { Site } from '../../core/site';
import { createUser, type NewUser } from '../../accounts/users/create-user';
import { siteAt } from './site-at';

const STUDENTS = 60;

/** Each role, and two students with a duty at some events. */
type SignIn = Role | Duty;

export const SIGN_INS: Record<SignIn, NewUser> = {
  admin: { name: 'Sample Admin', email: 'admin@example.edu', role: 'admin' },
  member: { name: 'Sample Member', email: 'member@example.edu', role: 'member' },
  scanner: { name: 'Sample Scanner', email: 'scanner@example.edu', role: 'scanner' },
  user: { name: 'Sample Student', email: 'student@example.edu', role: 'user' },
  host: { name: 'Sample Host', email: 'host@example.edu', role: 'user', mayCreateEvents: 1 },
  door: { name: 'Sample Door Staff', email: 'door@example.edu', role: 'user' },
};

/** The id of each sign-in, and of the students who only fill the seats. */
export type SampleAccounts = Record<SignIn, string> & { students: string[] };

export async function seedAccounts(site: Site, password: string): Promise<SampleAccounts> {
  const passwordHash = await hashPassword(password);
  const studies = (await readClub(site)).colleges.flatMap(({ name, majors }) =>
    majors.map((major) => ({ college: name, major })),
  );

  return site.db.write(async (trx) => {
    async function add(user: NewUser, number: number): Promise<string> {
      // No Kuwaiti number starts with 0, so these ring nobody.
      const phoneNumber = `+965${String(number).padStart(8, '0')}`;
      const joined = siteAt(site, site.now() - (120 - Math.max(0, number - 6)) * DAY);
      const study = studies[(number * 5) % studies.length];
      const created = await createUser(trx, joined, { ...user, ...study, phoneNumber });
      if (!created) throw new Error(`${user.email} already has an account.`);
      return created.id;
    }
    const signIn = (who: SignIn, number: number): Promise<string> =>
      add({ ...SIGN_INS[who], passwordHash }, number);

    const accounts: SampleAccounts = {
      admin: await signIn('admin', 1),
      member: await signIn('member', 2),
      scanner: await signIn('scanner', 3),
      user: await signIn('user', 4),
      host: await signIn('host', 5),
      door: await signIn('door', 6),
      students: [],
    };
    for (let number = 1; number <= STUDENTS; number++) {
      const student = { name: `Sample Student ${number}`, email: `student${number}@example.edu` };
      accounts.students.push(await add({ ...student, role: 'user' }, number + 6));
    }
    return accounts;
  });
}
