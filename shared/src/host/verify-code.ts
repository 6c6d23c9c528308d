import { defineEndpoints } from '../api/define-endpoints';
import { request } from '../api/request';
import { settleLogOut } from '../session/auth-call';
import { startSession } from './start-session';

interface TypedCode {
  email: string;
  code: string;
  logIn?: boolean;
}

export const { useVerifyCodeMutation } = defineEndpoints((build) => ({
  verifyCode: build.mutation({
    extraOptions: { anonymous: true },
    queryFn: async (body: TypedCode, { dispatch }, _options, send) => {
      await settleLogOut();
      const result = await send(request('POST /auth/verifyCode', { body }));
      const session = result.data?.session;
      if (session) startSession(dispatch, session);
      return result;
    },
  }),
}));
