/* eslint-disable texts/literal -- never run */
// `npm run typecheck` runs this test: it fails as soon as one of the marked mistakes compiles.
import { defineEndpoints } from './define-endpoints';
import { fetchRoute } from './fetch-route';
import type { ClubEvent, User } from './generated-types';
import { request, type Call } from './request';

const path = { id: 'e1' };
const logo = new Blob();

request('PUT /contact/{id}', { path, body: { read: true } });
// @ts-expect-error An address that the server lacks.
request('PUT /contacts/{id}', { path, body: { read: true } });
// @ts-expect-error A method that the address lacks.
request('POST /contact/{id}', { path, body: { read: true } });
// @ts-expect-error A misnamed path parameter.
request('PUT /contact/{id}', { path: { messageId: 'm1' }, body: { read: true } });
// @ts-expect-error No body.
request('PUT /contact/{id}', { path });
// @ts-expect-error A field of the wrong type.
request('PUT /contact/{id}', { path, body: { read: 'yes' } });
// @ts-expect-error Nothing, where the route needs something.
request('PUT /contact/{id}');

const changes = { name: 'Sara' };
const misspelt = { name: 'Sara', phone: '51234567' };
request('PUT /user/{id}', { path, body: changes });
// @ts-expect-error A field that the server would ignore.
request('PUT /user/{id}', { path, body: misspelt });

const ticketData = { eventData: { eventId: 'e1' } };
request('POST /tickets/createTicket', { body: { ticketData: { ...ticketData, answers: {} } } });
// @ts-expect-error The same, further in.
request('POST /tickets/createTicket', { body: { ticketData: { ...ticketData, answer: {} } } });

request('GET /blogs/published', { params: { page: 1, type: 'link' } });
// @ts-expect-error A misnamed query parameter.
request('GET /blogs/published', { params: { page: 1, kind: 'link' } });
// @ts-expect-error A value that a query parameter does not take.
request('GET /blogs/published', { params: { page: 1, type: 'video' } });

request('PUT /club/logo', { form: { logo } });
// @ts-expect-error A misnamed multipart field.
request('PUT /club/logo', { form: { file: logo } });
// @ts-expect-error Text in place of a file.
request('PUT /club/logo', { form: { logo: 'logo.png' } });
// @ts-expect-error JSON in place of a form.
request('PUT /club/logo', { body: { logo } });

const getEvent = (): Call<{ data: ClubEvent }> => request('GET /events/{id}', { path });
// @ts-expect-error Another route's reply.
request('GET /events/{id}', { path }) satisfies Call<{ data: User }>;

void fetchRoute('POST /auth/refresh');
// @ts-expect-error A wrong method outside the store.
void fetchRoute('GET /auth/refresh');

defineEndpoints((build) => ({
  right: build.query({ query: getEvent, transformResponse: ({ data }) => data.title }),
  // @ts-expect-error A field that the reply lacks.
  wrongField: build.query({ query: getEvent, transformResponse: ({ user }) => String(user) }),
  // @ts-expect-error A reply that is claimed to be something else.
  wrongReply: build.query({ query: getEvent, transformResponse: (user: User) => user }),
  // @ts-expect-error A reply that is only declared.
  declaredReply: build.query<User, void>({ query: getEvent }),
  // @ts-expect-error An address written by hand.
  plain: build.query({ query: () => '/events/e1' }),
  // @ts-expect-error A call written by hand.
  byHand: build.mutation({ query: () => ({ url: '/events/e1', method: 'DELETE' }) }),
  // @ts-expect-error A call that was changed after its check.
  changed: build.mutation({ query: () => ({ ...getEvent(), method: 'DELETE' }) }),
  several: build.query({
    async queryFn(_arg, _api, _options, send) {
      // @ts-expect-error A call written by hand, among several.
      await send('/events/e1');
      return send(getEvent());
    },
  }),
}));
