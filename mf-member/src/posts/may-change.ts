import type { Blog, SignedInUser } from '@foyer-club/shared';

/** Whether to offer a post's controls. The server checks the same. */
export function mayChange(user: SignedInUser, post: Blog): boolean {
  return user.role === 'admin' || post.author?.id === user.id;
}
