import { defineEndpoints } from '../api/define-endpoints';
import { request } from '../api/request';
import { settleLogOut } from '../session/auth-call';
import { setLogOutOwed } from '../session/browser-memory';
import { signedIn } from '../session/session-slice';
import { tellOtherTabs } from './keep-session';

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
      if (session) {
        setLogOutOwed(false);
        dispatch(signedIn(session));
        tellOtherTabs('loggedIn');
      }
      return result;
    },
  }),
}));
