import { PAGE_SIZES, type ModuleDeclaration } from '@foyer-club/shared/rules';

const link = { access: 'anyone', inHeader: true } as const;

export default {
  name: 'mf-public',
  contract: 1,
  routes: [
    {
      path: '/',
      component: './src/landing/landing-page.tsx',
      access: 'anyone',
      reads: [
        '/api/events/closestEvent',
        `/api/events/all/{page}/${PAGE_SIZES.publicEvents}?status={filter=all}`,
        `/api/blogs/published?page=1&limit=${PAGE_SIZES.latestBlogs}`,
      ],
    },
    {
      path: '/events/:id',
      component: './src/events/event-page.tsx',
      access: 'anyone',
      reads: ['/api/events/:id'],
    },
    {
      path: '/blogs',
      component: './src/blogs/blogs-page.tsx',
      access: 'anyone',
      title: 'Blog',
      reads: [`/api/blogs/published?page={page}&limit=${PAGE_SIZES.publicBlogs}&type={filter}`],
    },
    {
      path: '/blog/:id',
      component: './src/reader/reader-page.tsx',
      access: 'anyone',
      reads: [
        '/api/blogs/blogById/:id',
        `/api/blogs/published?page=1&limit=${PAGE_SIZES.latestBlogs}`,
      ],
    },
    { path: '/blog', component: './src/reader/reader-page.tsx', access: 'anyone' },
    { path: '/unsubscribe', component: './src/unsubscribe/unsubscribe-page.tsx', access: 'anyone' },
  ],
  menu: [
    { ...link, label: 'About Us', path: '/#about', icon: 'users', order: 2 },
    { ...link, label: 'Events', path: '/#events', icon: 'calendar', order: 4 },
    { ...link, label: 'Contact Us', path: '/#contact', icon: 'send', order: 6 },
    { ...link, label: 'Blog', path: '/blogs', icon: 'newspaper', order: 8 },
  ],
  slots: [
    {
      slot: 'ticket-card',
      component: './src/events/event-page-link.tsx',
      access: 'anyone',
      order: 10,
    },
    {
      slot: 'ticket-card',
      component: './src/calendar/ticket-calendar-link.tsx',
      access: 'anyone',
      order: 20,
    },
  ],
} satisfies ModuleDeclaration;
