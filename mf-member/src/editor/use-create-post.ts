import type { Blog } from '@foyer-club/shared';
import { useRef } from 'react';
import {
  useMemberCreateBlogMutation,
  useMemberUpdateBlogMutation,
  type BlogUpload,
} from '../posts/blogs-api';
import { editOfPost } from './blog-edit';

/** How the slice refuses a changed form whose earlier try went through after all. */
interface SavedOtherwise {
  data?: { firstAnswer?: { data: Blog } };
}

/** Sends a new post. If a try whose reply was lost has made it already, that post is brought up to date. */
export function useCreatePost(): (upload: BlogUpload, agreed: string) => Promise<unknown> {
  const [create] = useMemberCreateBlogMutation();
  const [update] = useMemberUpdateBlogMutation();
  const made = useRef<Blog>(undefined);

  return async (upload, agreed) => {
    if (!made.current) {
      try {
        return await create(upload).unwrap();
      } catch (error) {
        made.current = (error as SavedOtherwise).data?.firstAnswer?.data;
        if (!made.current) throw error;
      }
    }
    const form = { ...editOfPost(made.current, upload.form), agreed };
    return update({ ...upload, id: made.current.id, form }).unwrap();
  };
}
