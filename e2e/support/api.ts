import type { Role } from '@foyer-club/shared/rules';
import { samplePicture } from './sample-picture';

export interface SignIn {
  email: string;
  password: string;
}

const DAY = 24 * 60 * 60 * 1000;

/** Counted across sites and tests, so that no two accounts on a shared site have one address. */
let accounts = 0;

export function formOf(fields: Record<string, string | number | File>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields))
    form.set(name, value instanceof File ? value : String(value));
  return form;
}

/** Sets a scene through the public API, as an outside program would. A refused call throws. */
export function createApi(url: string, admin: SignIn) {
  const tokens = new Map<string, string>();

  async function call(as: SignIn | undefined, line: string, body?: object, key?: string) {
    const [method, path] = line.split(' ');
    const headers = new Headers(as && { authorization: `Bearer ${await tokenOf(as)}` });
    if (key) headers.set('idempotency-key', key);
    const isJson = body && !(body instanceof FormData || body instanceof Blob);
    if (isJson) headers.set('content-type', 'application/json');
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : (body as FormData),
    });
    if (!response.ok) throw new Error(`${line}: ${response.status} ${await response.text()}`);
    return response.json();
  }

  async function tokenOf({ email, password }: SignIn): Promise<string> {
    if (!tokens.has(email))
      tokens.set(
        email,
        (await call(undefined, 'POST /auth/logIn', { email, password })).accessToken,
      );
    return tokens.get(email)!;
  }

  return {
    call,
    tokenOf,

    async addAccount(role: Role, name = `Sample ${role}`) {
      const password = 'sample password';
      const account = { name, role, email: `${role}${++accounts}@example.edu`, password };
      const { data } = await call(admin, 'POST /user/addUser', {
        ...account,
        confirmPassword: password,
        phoneNumber: '5123 4567',
      });
      return { ...account, id: data.id as string };
    },

    async addEvent(fields: Record<string, string | number | File> = {}) {
      const form = formOf({
        title: 'Sample event',
        description: 'An evening of talks.',
        date: new Date(Date.now() + 7 * DAY).toISOString(),
        price: 0,
        capacity: 50,
        ...(fields.eventType === 'online' ? {} : { location: 'Main hall' }),
        coverImage: new File([await samplePicture()], 'cover.png'),
        ...fields,
      });
      return (await call(admin, 'POST /events', form)).data;
    },

    /** For a type that needs approval, this applies and gives no ticket. */
    async addTicket(holder: SignIn, event: { id: string }, order: object = {}) {
      const ticketData = { eventData: { eventId: event.id }, ...order };
      return (await call(holder, 'POST /tickets/createTicket', { ticketData })).data;
    },
  };
}
