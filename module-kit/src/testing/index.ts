export { Refusal } from '../sample/caller.js';
export { samplePicture } from './sample-picture.js';
export { startSite, type TestPerson, type TestSite } from './start-site.js';
