import { newId, searchTextOf, startSession } from '@foyer-club/server/testing';
import type { Site } from '../../e2e/support/site';
import { withData } from '../support/open-data';

export interface Student {
  userId: string;
  email: string;
  refreshToken: string;
}

/** Accounts with the sample accounts' password, and a session each from an earlier visit. */
export async function addStudents(site: Site, count: number): Promise<Student[]> {
  const sample = await site.addAccount('user');
  return withData(site, (data) =>
    data.db.write(async (trx) => {
      const { passwordHash } = await trx
        .selectFrom('users')
        .select('passwordHash')
        .where('id', '=', sample.id)
        .executeTakeFirstOrThrow();
      const students: Student[] = [];
      while (students.length < count) {
        const [id, email] = [newId(), `rush${students.length}@example.edu`];
        const person = { name: `Sample student ${students.length}`, email };
        const account = { id, passwordHash, role: 'user' as const, createdAt: data.now() };
        await trx
          .insertInto('users')
          .values({ ...person, ...account, searchText: searchTextOf(person) })
          .execute();
        const grant = await startSession(trx, data, id, { remembered: true, inApp: false });
        students.push({ userId: id, email, refreshToken: grant.refreshToken });
      }
      return students;
    }),
  );
}
