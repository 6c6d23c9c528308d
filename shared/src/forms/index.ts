// Loaded only with a page that has a form, so Formik and yup cost other pages nothing.
export { useField, useFormikContext, type FormikHelpers } from 'formik';
export { CheckboxField } from './checkbox-field';
export { DropZone } from './drop-zone';
export { Field } from './field';
export {
  confirmationRule,
  emailRule,
  nameRule,
  newPasswordRule,
  phoneRule,
  yup,
} from './field-rules';
export { FileField } from './file-field';
export { FilePreview } from './file-preview';
export { Form } from './form';
export { FormRow } from './form-row';
export { ImageField } from './image-field';
export { useKeepThroughLogIn } from './keep-through-log-in';
export { LeaveGuard } from './leave-guard';
export { PasswordField } from './password-field';
export { ProfileEditor } from './profile/profile-editor';
export { SelectField } from './select-field';
export { SubmitButton } from './submit-button';
export { TextAreaField, TextField } from './text-field';
export { UploadProgress } from './upload-progress';
