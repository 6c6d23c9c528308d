import { defineEndpoints } from '../api/define-endpoints';
import { request, type RouteBody } from '../api/request';
import { startSession } from '../host/start-session';
import { settleLogOut } from '../session/auth-call';

/** Under the same key, a code still works after a try whose reply was lost. */
type CodeAttempt = RouteBody<'POST /auth/codeLogIn'> & { key: string };

// The usual keys are stored with a hash of the call, from which a code could be guessed.
const extraOptions = { anonymous: true, repeatable: true };

export const { useSendCodeMutation, useCodeLogInMutation } = defineEndpoints((build) => ({
  sendCode: build.mutation({
    extraOptions,
    query: (body: RouteBody<'POST /auth/sendCode'>) => request('POST /auth/sendCode', { body }),
  }),
  codeLogIn: build.mutation({
    extraOptions,
    queryFn: async ({ key, ...body }: CodeAttempt, { dispatch }, _options, send) => {
      await settleLogOut();
      const call = request('POST /auth/codeLogIn', { body });
      const result = await send(Object.assign(call, { headers: { 'idempotency-key': key } }));
      if (result.data) startSession(dispatch, result.data);
      return result;
    },
  }),
}));
