import { LIMITS } from './limits';

/** What the account forms and the server say about a bad field. */
export const ACCOUNT_MESSAGES = {
  required: 'Required',
  nameRequired: 'Name is required',
  nameTooLong: 'Must be 50 characters or less',
  emailRequired: 'Email is required',
  emailInvalid: 'Invalid email address',
  passwordRequired: 'Password is required',
  currentPasswordRequired: 'Current password is required',
  newPasswordRequired: 'New password is required',
  newPasswordTooShort: 'Password must be at least 8 characters',
  logInPasswordTooShort: 'Password must be at least 6 characters',
  passwordTooLong: `Password must be ${LIMITS.passwordMaxLength} characters or less`,
  confirmPasswordRequired: 'Confirm password is required',
  confirmNewPasswordRequired: 'Please confirm your password',
  passwordsDiffer: 'Passwords must match',
  phoneRequired: 'Phone number is required',
  phoneNotANumber: 'Phone number must be a number',
  phoneNotDigits: 'Phone number must be digits only',
  phoneTooShort: 'Phone number must be at least 10 digits',
  phoneTooLong: `Phone number must be ${LIMITS.phoneMaxDigits} digits or less`,
  roleRequired: 'User role is required',
  roleInvalid: 'Invalid user role',
  codeLength: 'Code must be 6 digits',
} as const;
