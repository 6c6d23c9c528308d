import { createBlog } from '../../content/posts/create-blog';
import { publishBlog } from '../../content/posts/publish-blog';
import { DAY } from '../../core/durations';
import { Upload } from '../../core/http/multipart-upload';
import type { Site } from '../../core/site';
import { drawArtwork } from './artwork/draw-artwork';
import { SAMPLE_POSTS, type SamplePost } from './samples/posts';
import { type SampleAccounts, SIGN_INS } from './seed-accounts';
import { siteAt } from './site-at';

function drawGallery({ gallery = [], form }: SamplePost): Promise<Upload[]> {
  const size =
    form.imageSize === 'sixByNine' ? { width: 720, height: 1080 } : { width: 960, height: 960 };
  return Promise.all(
    gallery.map(async (artwork) =>
      Upload.of('images', 'sample.jpg', await drawArtwork(artwork, size)),
    ),
  );
}

export async function seedPosts(site: Site, accounts: SampleAccounts): Promise<void> {
  for (const sample of SAMPLE_POSTS) {
    const then = siteAt(site, site.now() - sample.daysAgo * DAY);
    const form = { ...sample.form, images: await drawGallery(sample) };
    const author = { id: accounts[sample.author], name: SIGN_INS[sample.author].name };
    const { id } = await createBlog(then, author, form);
    if (!sample.isDraft) await publishBlog(then, author, id, true);
  }
}
