// A PNG of one pixel.
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** Something to put in a `picture` field. */
export const samplePicture = (): File =>
  new File([Buffer.from(PNG, 'base64')], 'sample.png', { type: 'image/png' });
