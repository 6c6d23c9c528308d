// For the shell alone. Not part of the contract with modules.
export { StudyFields } from './profile/study-fields';
