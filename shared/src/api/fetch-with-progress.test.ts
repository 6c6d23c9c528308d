import { createStore } from '../host/create-store';
import { signedIn } from '../session/session-slice';
import { canReplies, failureReply } from '../testing/can-replies';
import { sampleUser } from '../testing/samples';
import { api } from './api';

const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    upload: build.mutation({ query: (args) => ({ url: '/upload', method: 'POST', ...args }) }),
  }),
});

test('an upload whose token ran out starts again with a new one', async () => {
  const userData = sampleUser('member');
  document.cookie = 'foyer_signed_in=1';
  canReplies({
    'POST /auth/refresh': { accessToken: 'new', userData },
    'POST /upload': ({ headers, body }) =>
      headers.get('authorization') === 'Bearer new'
        ? { name: body.get('file').name }
        : failureReply(401),
  });
  const store = createStore();
  store.dispatch(signedIn({ accessToken: 'old', userData }));
  const body = new FormData();
  body.set('file', new File(['notes'], 'notes.txt'));
  const onProgress = jest.fn();

  const { data } = await store.dispatch(endpoints.upload.initiate({ body, onProgress }));

  expect(data).toEqual({ name: 'notes.txt' });
  expect(onProgress.mock.calls.flat()).toEqual([0, 0.5, 1, 0, 0.5, 1]);
});
