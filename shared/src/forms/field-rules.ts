import { array, boolean, mixed, number, object, string, type StringSchema } from 'yup';
import { LIMITS } from '../rules';
import { ACCOUNT_MESSAGES, countPhoneDigits, isEmail, tidyPhone } from '../rules/internal';
import { wordDefaultMessages } from './default-messages';

wordDefaultMessages();

/** The yup builders that schemas are made of. */
export const yup = { array, boolean, mixed, number, object, string };

/** A function is called when the text is needed, so its schema can be made before any language is known. */
type Message = string | (() => string);

/** Forms word "this is empty" differently, so each rule is told how. */
interface RuleMessages {
  required: Message;
}

/** Leaves an empty field to its `required` message. */
function whenFilled(passes: (typed: string) => boolean): (typed?: string) => boolean {
  return (typed) => !typed || passes(typed);
}

/** A person's name. */
export function nameRule({ required }: RuleMessages): StringSchema<string> {
  return string().trim().required(required).max(LIMITS.nameLength, ACCOUNT_MESSAGES.nameTooLong);
}

/** An e-mail address, in any letter case and with any spaces around it. */
export function emailRule({ required }: RuleMessages): StringSchema<string> {
  return string()
    .trim()
    .required(required)
    .test('email', ACCOUNT_MESSAGES.emailInvalid, whenFilled(isEmail));
}

/** A password that is being chosen. */
export function newPasswordRule({ required }: RuleMessages): StringSchema<string> {
  return string()
    .required(required)
    .test(
      'min',
      ACCOUNT_MESSAGES.newPasswordTooShort,
      whenFilled((typed) => typed.length >= LIMITS.newPasswordMinLength),
    )
    .max(LIMITS.passwordMaxLength, ACCOUNT_MESSAGES.passwordTooLong);
}

/** A repeat of the password in the field named `passwordField`. */
export function confirmationRule(
  passwordField: string,
  { required }: RuleMessages,
): StringSchema<string> {
  return string()
    .required(required)
    .test(
      'same',
      ACCOUNT_MESSAGES.passwordsDiffer,
      (typed, { parent }) => !typed || typed === (parent as Record<string, unknown>)[passwordField],
    );
}

/**
 * A phone number in any script's digits. A local one counts the club's `callingCode` too. With a
 * `minDigits` of 0, a short one is left to the server, which knows each country's length.
 */
export function phoneRule(
  callingCode: string,
  { required, notANumber }: RuleMessages & { notANumber: Message },
  minDigits: number = LIMITS.phoneMinDigits,
): StringSchema<string> {
  const findProblem = (typed: string): Message | undefined => {
    const tidy = tidyPhone(typed);
    if (tidy === undefined) return notANumber;
    const digits = countPhoneDigits(tidy, callingCode);
    if (digits < minDigits) return ACCOUNT_MESSAGES.phoneTooShort();
    return digits > LIMITS.phoneMaxDigits ? ACCOUNT_MESSAGES.phoneTooLong() : undefined;
  };
  return string()
    .trim()
    .required(required)
    .test('phone', (typed, context) => {
      const message = typed && findProblem(typed);
      return message ? context.createError({ message }) : true;
    });
}
