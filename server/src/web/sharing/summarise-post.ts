import type { Club } from '@foyer-club/shared/rules';
import type { Blog } from '../../content/posts/blog-replies';
import { toDescription, type PageSummary } from './page-summary';

export const postPath = ({ id }: { id: string }): string => `/blog/${id}`;

/** The date that readers see. */
export const postDate = (post: Blog): string => post.publishedAt ?? post.createdAt;

/** To a reader, nothing happened to a post before it was published. */
export const lastChange = (post: Blog): string =>
  post.updatedAt > postDate(post) ? post.updatedAt : postDate(post);

export function summarisePost(post: Blog, club: Club, origin: string): PageSummary {
  const path = postPath(post);
  const [picture] = post.images;
  const publisher = { '@type': 'Organization', name: club.name, url: origin };
  return {
    title: post.title,
    description: toDescription(post.description),
    path,
    image: picture ?? club.logo,
    type: 'article',
    structuredData: {
      '@context': 'https://schema.org',
      '@type': 'BlogPosting',
      headline: post.title,
      description: post.description,
      url: origin + path,
      image: picture && origin + picture,
      datePublished: postDate(post),
      dateModified: lastChange(post),
      author: post.author ? { '@type': 'Person', name: post.author.name } : publisher,
      publisher,
    },
  };
}
