// For the shell alone. Not part of the contract with modules.
export { CodeLogIn } from '../code-log-in/code-log-in';
export { useVerifyCodeMutation } from '../host/verify-code';
export { StudyFields } from './profile/study-fields';
