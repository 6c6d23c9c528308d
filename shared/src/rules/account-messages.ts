import { LIMITS } from './limits';
import { t } from './translate';

/** What the account forms and the server say about a bad field. */
export const ACCOUNT_MESSAGES = {
  required: (): string => t('Required'),
  nameRequired: (): string => t('Name is required'),
  nameTooLong: (): string => t('Must be 50 characters or less'),
  emailRequired: (): string => t('Email is required'),
  emailInvalid: (): string => t('Invalid email address'),
  passwordRequired: (): string => t('Password is required'),
  currentPasswordRequired: (): string => t('Current password is required'),
  newPasswordRequired: (): string => t('New password is required'),
  newPasswordTooShort: (): string => t('Password must be at least 8 characters'),
  logInPasswordTooShort: (): string => t('Password must be at least 6 characters'),
  passwordTooLong: (): string =>
    t('Password must be {most} characters or less', { most: LIMITS.passwordMaxLength }),
  confirmPasswordRequired: (): string => t('Confirm password is required'),
  confirmNewPasswordRequired: (): string => t('Please confirm your password'),
  passwordsDiffer: (): string => t('Passwords must match'),
  phoneRequired: (): string => t('Phone number is required'),
  phoneNotANumber: (): string => t('Phone number must be a number'),
  phoneNotDigits: (): string => t('Phone number must be digits only'),
  phoneTooShort: (): string => t('Phone number must be at least 10 digits'),
  phoneTooLong: (): string =>
    t('Phone number must be {most} digits or less', { most: LIMITS.phoneMaxDigits }),
  roleRequired: (): string => t('User role is required'),
  roleInvalid: (): string => t('Invalid user role'),
  codeLength: (): string => t('Code must be 6 digits'),
} as const;
