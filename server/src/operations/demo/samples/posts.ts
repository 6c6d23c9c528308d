import type { NewBlog } from '../../../content/posts/blog-form';
import { Upload } from '../../../core/http/multipart-upload';
import type { Artwork } from '../artwork/draw-artwork';
import { ARABIC_ARTICLE } from './arabic-article';
import { DEBUGGING_ARTICLE } from './debugging-article';
import { GIT_CHEAT_SHEET } from './git-cheat-sheet';

export interface SamplePost {
  daysAgo: number;
  author: 'member' | 'admin';
  isDraft?: boolean;
  gallery?: Artwork[];
  form: NewBlog;
}

export const SAMPLE_POSTS: SamplePost[] = [
  {
    daysAgo: 0.2,
    author: 'member',
    isDraft: true,
    form: {
      blogType: 'content',
      title: 'What to Pack for the Hackathon',
      description: 'A sample draft, which visitors cannot see until it is published.',
      content:
        'You need less than you think.\n\n- A laptop and its charger\n- An extension lead, which will make you popular\n- A jumper, because the hall is cold\n- One idea that you can explain in a sentence',
    },
  },
  {
    daysAgo: 1,
    author: 'member',
    form: {
      blogType: 'content',
      title: 'Debugging Is Asking Smaller Questions',
      description:
        'Five habits that turn “it does not work” into a fix, shown on one small and stubborn bug. A sample post.',
      content: DEBUGGING_ARTICLE,
    },
  },
  {
    daysAgo: 4,
    author: 'member',
    gallery: [
      ['tiles', 'cobalt'],
      ['orbits', 'ember'],
      ['pipes', 'dusk'],
      ['cubes', 'lagoon'],
      ['halftone', 'ultraviolet'],
    ],
    form: {
      blogType: 'images',
      imageSize: 'square',
      title: 'Five Pictures, No Paintbrush',
      description:
        'From Drawing with Code: each of these is one loop, five colours and a little randomness. A sample post.',
    },
  },
  {
    daysAgo: 6,
    author: 'admin',
    form: {
      blogType: 'file',
      title: 'The Git Cheat Sheet',
      description:
        'Every command from Git Without Fear on one page, with the three that undo a mistake. A sample post.',
      file: Upload.of('file', 'git-cheat-sheet.txt', Buffer.from(GIT_CHEAT_SHEET)),
    },
  },
  {
    daysAgo: 10,
    author: 'member',
    form: {
      blogType: 'content',
      title: 'كيف تبدأ مشروعك البرمجي الأول؟',
      description: 'أربع خطوات تنقلك من مشاهدة الدروس إلى بناء شيء يستخدمه الناس. تدوينة تجريبية.',
      content: ARABIC_ARTICLE,
    },
  },
  {
    daysAgo: 15,
    author: 'admin',
    form: {
      blogType: 'link',
      title: 'Where to Learn Web Development for Free',
      description:
        'People ask what to read before Build Night. MDN’s course starts from nothing and costs nothing. A sample post.',
      link: 'https://developer.mozilla.org/en-US/docs/Learn_web_development',
    },
  },
  {
    daysAgo: 24,
    author: 'admin',
    gallery: [
      ['dunes', 'lagoon'],
      ['tiles', 'ember'],
      ['orbits', 'paper'],
    ],
    form: {
      blogType: 'images',
      imageSize: 'sixByNine',
      title: 'Pick This Term’s Poster',
      description:
        'Three designs made the shortlist. Tell us your favourite at the next event. A sample post.',
    },
  },
];
