import {
  confirmationRule,
  emailRule,
  nameRule,
  newPasswordRule,
  phoneRule,
  yup,
} from '@foyer-club/shared/forms';
import { ACCOUNT_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { ROLES } from '@foyer-club/shared/rules';

export function newUserSchema(callingCode: string): ReturnType<typeof yup.object> {
  return yup.object({
    name: nameRule({ required: MESSAGES.nameRequired() }),
    email: emailRule({ required: MESSAGES.emailRequired() }),
    password: newPasswordRule({ required: MESSAGES.passwordRequired() }),
    confirmPassword: confirmationRule('password', { required: MESSAGES.confirmPasswordRequired() }),
    phoneNumber: phoneRule(callingCode, {
      required: MESSAGES.phoneRequired(),
      notANumber: MESSAGES.phoneNotDigits(),
    }),
    role: yup.string().required(MESSAGES.roleRequired()).oneOf(ROLES, MESSAGES.roleInvalid()),
  });
}
