import { PageHeading, toast, useClub } from '@foyer-club/shared';
import {
  CheckboxField,
  confirmationRule,
  DropZone,
  emailRule,
  Field,
  FilePreview,
  Form,
  FormRow,
  ImageField,
  nameRule,
  newPasswordRule,
  PasswordField,
  phoneRule,
  SelectField,
  SubmitButton,
  TextAreaField,
  TextField,
  UploadProgress,
  useField,
  useFormikContext,
  yup,
} from '@foyer-club/shared/forms';
import { LIMITS, ROLES } from '@foyer-club/shared/rules';
import { useState, type ReactNode } from 'react';
import { useQuizCreatePostMutation } from './quiz-api';

const EMPTY = {
  name: '',
  email: '',
  phone: '',
  password: '',
  again: '',
  role: 'user',
  about: '',
  agreed: false,
  picture: null as File | null,
  clue: null as File | null,
};

function ClueField(): ReactNode {
  const [{ value }] = useField<File | null>('clue');
  const { setFieldValue } = useFormikContext();
  return (
    <>
      <Field name="clue" label="Clue">
        {(ties) => (
          <DropZone
            {...ties}
            icon={null}
            prompt="Drop a clue"
            onChoose={([file]) => setFieldValue('clue', file)}
          />
        )}
      </Field>
      {value && <FilePreview file={value} alt="The chosen clue" />}
    </>
  );
}

export default function SetupPage(): ReactNode {
  const [create] = useQuizCreatePostMutation();
  const [progress, setProgress] = useState(0);
  const schema = yup.object({
    name: nameRule({ required: 'Name the host' }),
    email: emailRule({ required: 'Email is required' }),
    phone: phoneRule(useClub().callingCode, { required: 'Give a phone', notANumber: 'Use digits' }),
    password: newPasswordRule({ required: 'Choose a password' }),
    again: confirmationRule('password', { required: 'Repeat the password' }),
    about: yup.string().max(LIMITS.blogDescriptionLength),
    agreed: yup.boolean().isTrue('Agree to the rules'),
    picture: yup.mixed().required('Choose a picture'),
  });

  async function save({ name, about, picture }: typeof EMPTY): Promise<void> {
    const body = new FormData();
    const fields = { blogType: 'images', imageSize: 'square', title: name, description: about };
    for (const [field, value] of Object.entries(fields)) body.set(field, value);
    if (picture) body.set('images', picture);
    const { data } = await create({ body, onProgress: setProgress }).unwrap();
    toast.success(`Saved the round of ${data.title}`);
  }

  return (
    <>
      <PageHeading title="Sample setup" />
      <Form initialValues={EMPTY} schema={schema} onSubmit={save} failureMessage="Could not save.">
        <FormRow>
          <TextField name="name" label="Host" />
          <TextField name="email" label="Email" type="email" autoComplete="email" />
        </FormRow>
        <TextField name="phone" label="Phone" type="tel" />
        <PasswordField name="password" label="Secret word" autoComplete="new-password" />
        <PasswordField name="again" label="Once more" autoComplete="new-password" />
        <SelectField name="role" label="Players">
          {ROLES.map((role) => (
            <option key={role}>{role}</option>
          ))}
        </SelectField>
        <TextAreaField name="about" label="About the round" />
        <CheckboxField name="agreed" label="I agree" />
        <ImageField name="picture" label="Picture" />
        <ClueField />
        <UploadProgress progress={progress} />
        <SubmitButton busyLabel="Saving...">Save the round</SubmitButton>
      </Form>
    </>
  );
}
