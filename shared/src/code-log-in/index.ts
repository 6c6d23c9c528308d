export { CodeLogIn } from './code-log-in';
export { MoreDetails } from './more-details';
