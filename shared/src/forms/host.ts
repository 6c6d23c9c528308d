// For the shell alone. Not part of the contract with modules.
export { useVerifyCodeMutation } from '../host/verify-code';
export { StudyFields } from './profile/study-fields';
