import sharp from 'sharp';
import { samplePicture } from '../../../test/sample-events';
import { renderPicture } from './render-picture';

const describeAll = async (bytes, format) =>
  Promise.all((await renderPicture(bytes, format)).map((copy) => sharp(copy.bytes).metadata()));

test('an animated GIF keeps moving at every width', async () => {
  const frames = [samplePicture(600, 60), samplePicture(600, 60).negate()];
  const pages = await Promise.all(frames.map((frame) => frame.png().toBuffer()));
  const gif = await sharp(pages, { join: { animated: true } })
    .gif()
    .toBuffer();

  expect(await describeAll(gif, 'gif')).toMatchObject([
    { format: 'gif', width: 600, height: 60, pages: 2 },
    { format: 'webp', width: 480, height: 48, pages: 2 },
    { format: 'webp', width: 600, pages: 2 },
    { format: 'webp', width: 600, pages: 2 },
  ]);
});

test('a print shop’s CMYK poster becomes a picture for screens', async () => {
  const poster = await samplePicture().toColourspace('cmyk').jpeg().toBuffer();
  expect((await describeAll(poster, 'jpg'))[0]).toMatchObject({ space: 'srgb', channels: 3 });
});

test.each([
  [20_000, 2],
  [2, 20_000],
])('a strip of %i by %i pixels still fits WebP', async (width, height) => {
  const copies = await describeAll(await samplePicture(width, height).png().toBuffer(), 'png');
  expect(copies.map(({ format }) => format)).toEqual(['png', 'webp', 'webp', 'webp']);
});
