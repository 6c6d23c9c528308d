import { addBlog, addPublishedBlog, blogForm } from '../sample-blogs';
import { EVERYBODY, type Rule, type Rules } from './rule';

const WRITERS: Rule['allowed'] = ['member', 'admin'];

/** The owner may have any role by now, as after a member is demoted. */
const aboutOwnersPost = (prefix: string, body?: object): Rule => ({
  allowed: ['admin'],
  owners: ['member', 'admin'],
  async prepare({ t, admin, owner }) {
    const { id } = await addBlog(admin);
    await t.site.db.write((trx) =>
      trx.updateTable('blogs').set({ authorId: owner.id }).where('id', '=', id).execute(),
    );
    return { path: `${prefix}/${id}`, body };
  },
});

export const BLOG_RULES: Rules = {
  'GET /blogs/published': { allowed: EVERYBODY },
  'GET /blogs/blogById/:id': {
    allowed: EVERYBODY,
    prepare: async ({ admin }) => ({
      path: `/blogs/blogById/${(await addPublishedBlog(admin)).id}`,
    }),
  },
  'GET /blogs/all/:page/:limit': { allowed: WRITERS, prepare: () => ({ path: '/blogs/all/1/9' }) },
  'POST /blogs/create': { allowed: WRITERS, prepare: () => ({ body: blogForm() }) },
  'POST /blogs/preview': { allowed: WRITERS, prepare: () => ({ body: { content: 'Hello' } }) },
  'POST /blogs/update/:id': aboutOwnersPost('/blogs/update', { title: 'Renamed' }),
  'PUT /blogs/publish/:id': aboutOwnersPost('/blogs/publish'),
  'DELETE /blogs/blog/:id': aboutOwnersPost('/blogs/blog'),
};
