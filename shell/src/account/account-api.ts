import { defineEndpoints, request } from '@foyer-club/shared/internal';

export interface SignUpDetails {
  name: string;
  email: string;
  phoneNumber: string;
  password: string;
  confirmPassword: string;
  college: string;
  major: string;
}

export const {
  useShellSignUpMutation,
  useShellResendCodeMutation,
  useShellForgotPasswordMutation,
  useShellResetPasswordMutation,
} = defineEndpoints((build) => ({
  shellSignUp: build.mutation({
    query: (body: SignUpDetails) => request('POST /auth/signUp', { body }),
  }),
  shellResendCode: build.mutation({
    query: (body: { email: string }) => request('POST /auth/resendCode', { body }),
  }),
  shellForgotPassword: build.mutation({
    query: (body: { email: string }) => request('POST /auth/forgotPassword', { body }),
  }),
  shellResetPassword: build.mutation({
    query: (body: { token: string; password: string }) =>
      request('POST /auth/resetPassword', { body }),
  }),
}));
