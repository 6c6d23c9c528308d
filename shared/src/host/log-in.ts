import { api } from '../api/api';
import { settleLogOut } from '../session/auth-call';
import { setLogOutOwed } from '../session/browser-memory';
import { signedIn, type Credentials } from '../session/session-slice';
import { tellOtherTabs } from './keep-session';

interface LogInDetails {
  email: string;
  password: string;
  rememberMe: boolean;
}

export const { useLogInMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    logIn: build.mutation<Credentials, LogInDetails>({
      extraOptions: { anonymous: true },
      queryFn: async (body, { dispatch }, _options, send) => {
        await settleLogOut();
        const { data, error } = await send({ url: '/auth/logIn', method: 'POST', body });
        if (error) return { error };

        setLogOutOwed(false);
        dispatch(signedIn(data as Credentials));
        tellOtherTabs('loggedIn');
        return { data: data as Credentials };
      },
    }),
  }),
});
