import type { Club } from '@foyer-club/shared/rules';
import type { Blog } from '../../content/posts/blog-replies';
import { toDescription, type PageSummary } from './page-summary';

export const postPath = ({ id }: { id: string }): string => `/blog/${id}`;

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
      datePublished: post.createdAt,
      dateModified: post.updatedAt,
      author: post.author ? { '@type': 'Person', name: post.author.name } : publisher,
      publisher,
    },
  };
}
