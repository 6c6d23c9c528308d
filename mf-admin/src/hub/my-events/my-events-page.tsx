export { default } from '../../events/list/all-events-page';
