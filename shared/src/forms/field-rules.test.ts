import {
  confirmationRule,
  emailRule,
  nameRule,
  newPasswordRule,
  phoneRule,
  yup,
} from './field-rules';

const required = 'Required';
const schema = yup.object({
  name: nameRule({ required }),
  email: emailRule({ required }),
  password: newPasswordRule({ required }),
  repeat: confirmationRule('password', { required }),
  phone: phoneRule('965', { required, notANumber: 'Not a number' }),
});

function messagesFor(field, typed) {
  try {
    schema.validateSyncAt(
      field,
      { password: 'long enough', [field]: typed },
      { abortEarly: false },
    );
    return [];
  } catch (error) {
    return error.errors;
  }
}

test.each([
  ['name', 'a'.repeat(50)],
  ['email', 'Sara@Example.edu '],
  ['password', '12345678'],
  ['repeat', 'long enough'],
  ['phone', '٥١٢٣٤٥٦٧'],
  ['phone', '5123 4567'],
  ['phone', '00965 51234567'],
])('%s takes "%s"', (field, typed) => {
  expect(messagesFor(field, typed)).toEqual([]);
});

test.each([
  ['name', '  ', required],
  ['email', ' ', required],
  ['password', '', required],
  ['repeat', '', required],
  ['phone', ' ', required],
  ['password', 'a'.repeat(201), 'Password must be 200 characters or less'],
  ['phone', '5123 456x', 'Not a number'],
  ['phone', '512345', 'Phone number must be at least 10 digits'],
  ['phone', '+1234567890123456', 'Phone number must be 15 digits or less'],
])('%s answers "%s" with one message', (field, typed, message) => {
  expect(messagesFor(field, typed)).toEqual([message]);
});
