import { api } from '@foyer-club/shared';

export interface SignUpDetails {
  name: string;
  email: string;
  phoneNumber: string;
  password: string;
  confirmPassword: string;
  college: string;
  major: string;
}

const post = (url: string) => (body: object) => ({ url, method: 'POST', body });

export const {
  useShellSignUpMutation,
  useShellVerifyCodeMutation,
  useShellResendCodeMutation,
  useShellForgotPasswordMutation,
  useShellResetPasswordMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    shellSignUp: build.mutation<unknown, SignUpDetails>({ query: post('/auth/signUp') }),
    shellVerifyCode: build.mutation<unknown, { email: string; code: string }>({
      query: post('/auth/verifyCode'),
    }),
    shellResendCode: build.mutation<unknown, { email: string }>({
      query: post('/auth/resendCode'),
    }),
    shellForgotPassword: build.mutation<unknown, { email: string }>({
      query: post('/auth/forgotPassword'),
    }),
    shellResetPassword: build.mutation<unknown, { token: string; password: string }>({
      query: post('/auth/resetPassword'),
    }),
  }),
});
