import { defineEndpoints } from '../api/define-endpoints';
import { request } from '../api/request';
import { settleLogOut } from '../session/auth-call';
import { startSession } from './start-session';

interface LogInDetails {
  email: string;
  password: string;
  rememberMe: boolean;
}

export const { useLogInMutation } = defineEndpoints((build) => ({
  logIn: build.mutation({
    extraOptions: { anonymous: true },
    queryFn: async (body: LogInDetails, { dispatch }, _options, send) => {
      await settleLogOut();
      const { data, error } = await send(request('POST /auth/logIn', { body }));
      if (error) return { error };

      startSession(dispatch, data);
      return { data };
    },
  }),
}));
