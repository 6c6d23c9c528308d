import type { User } from '../../src/api/generated-types';

export const sampleAccount = (changes: Partial<User> = {}): User => ({
  id: 'admin-id',
  _id: 'admin-id',
  name: 'Sample admin',
  email: 'admin@example.edu',
  role: 'admin',
  pendingEmail: null,
  hasPassword: true,
  language: null,
  phoneNumber: null,
  college: null,
  major: null,
  studentNumber: null,
  isGuest: false,
  createdAt: '2027-02-01T12:00:00.000Z',
  ...changes,
});
