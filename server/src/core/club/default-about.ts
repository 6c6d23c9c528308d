import type { About } from '@foyer-club/shared/rules';

export const DEFAULT_ABOUT: About = {
  mission:
    'We give every student a place to learn technology by making things with it. Bring a laptop and a question: no experience is needed, and every major is welcome.',
  goal: 'Each term we run workshops, talks and hackathons that send you home with something that works, and with people to build the next thing with.',
  vision:
    'A campus where anyone with an idea knows how to start on it, and where this year’s beginners teach next year’s workshops.',
  targeting: 'CTRL Events',
};
