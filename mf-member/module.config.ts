import type {
  Access,
  ModuleDeclaration,
  RouteDeclaration,
  SideMenuDeclaration,
} from '@foyer-club/shared/rules';

const MEMBERS = ['member'] as const;
const ADMINS = ['admin'] as const;
const ADD_BLOG = { title: 'Add Blog', component: './src/editor/add-blog-page.tsx' };
const ALL_BLOGS = { title: 'All Blogs', component: './src/list/all-blogs-page.tsx' };

function blogRoutes(parent: string, access: Access): RouteDeclaration[] {
  return [
    { parent, access, path: 'addBlog', ...ADD_BLOG },
    { parent, access, path: 'allBlogs', ...ALL_BLOGS },
  ];
}

function blogLinks(panel: string, access: Access): SideMenuDeclaration[] {
  return [
    { panel, access, label: 'All Blogs', path: `${panel}/allBlogs`, icon: 'newspaper', order: 50 },
    { panel, access, label: 'Add Blog', path: `${panel}/addBlog`, icon: 'pen', order: 60 },
  ];
}

export default {
  name: 'mf-member',
  contract: 1,
  routes: [
    { path: '/member', component: './src/panel/member-layout.tsx', access: MEMBERS },
    { parent: '/member', access: MEMBERS, path: '', ...ADD_BLOG },
    ...blogRoutes('/member', MEMBERS),
    // The same pages, inside the layout that another module owns.
    ...blogRoutes('/admin', ADMINS),
  ],
  menu: [{ label: 'Member', path: '/member/addBlog', icon: 'pen', access: MEMBERS, order: 30 }],
  sideMenu: [...blogLinks('/member', MEMBERS), ...blogLinks('/admin', ADMINS)],
  slots: [
    {
      slot: 'admin-dashboard',
      component: './src/dashboard/posts-summary.tsx',
      access: ADMINS,
      order: 10,
    },
  ],
} satisfies ModuleDeclaration;
