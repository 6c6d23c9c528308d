import { defaultLocale, setLocale } from 'yup';
import { plural, t } from '../rules';
import { ACCOUNT_MESSAGES } from '../rules/internal';

/** Words every rule that is given no message. yup's own are English, and name the field by its key. */
export function wordDefaultMessages(): void {
  const invalid = (): string => t('This is not valid');
  for (const [type, rules] of Object.entries(defaultLocale)) {
    setLocale({
      [type]: Object.fromEntries(Object.keys(rules as object).map((rule) => [rule, invalid])),
    });
  }
  const { required, emailInvalid } = ACCOUNT_MESSAGES;
  setLocale({
    mixed: { required, defined: required, notNull: required },
    string: {
      email: emailInvalid,
      min: ({ min }) =>
        plural(min, 'Use at least {count} character', 'Use at least {count} characters'),
      max: ({ max }) =>
        plural(max, 'Use at most {count} character', 'Use at most {count} characters'),
    },
    number: {
      min: ({ min }) => t('Enter {min} or more', { min }),
      max: ({ max }) => t('Enter {max} or less', { max }),
    },
  });
}
