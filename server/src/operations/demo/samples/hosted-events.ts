import { describe, type SampleEvent } from './sample-event';

const WORKSHOP: SampleEvent = {
  inDays: -17,
  time: '17:00',
  weeks: [
    'Week 1: First steps',
    'Week 2: Lists and loops',
    'Week 3: Functions',
    'Week 4: Files and data',
    'Week 5: Charts',
    'Week 6: Show your project',
  ],
  cover: ['branches', 'cobalt'],
  registered: 24,
  heldBySignIns: true,
  isHosted: true,
  form: {
    title: 'Python from Zero, in Six Weeks',
    description: describe(
      'One evening a week, from your first line of code to a small project of your own. Register once, and show the same ticket every week.',
      '## What to bring',
      '- A laptop and its charger\n- A question that some data could answer',
      'You can still join: the notes of the weeks that you missed are handed out at the door.',
    ),
    location: 'Computer Lab 2',
    price: 0,
    capacity: 30,
  },
};

const SKILLS = ['Web', 'Mobile', 'Design', 'Data', 'Hardware'];
const DIETS = ['Anything', 'Vegetarian', 'Anything', 'Vegan'];
const IDEAS = [
  'I circle the car park for twenty minutes every morning. I want to count the cars at each gate and show which level still has room.',
  'Half of the classrooms are empty in the afternoon, and the library is full. A map of the free rooms could be made from the timetable.\n\nI have a script that reads it, but no interface yet.',
  'أريد بناء تطبيق يجمع المفقودات في مكان واحد، فيصوّر من وجد شيئًا ما وجده، ويبحث صاحبه عنه بدل أن يسأل في كل مبنى.',
  'The queue for coffee is longer than the break. Ordering from the lecture hall would fix it, and the café says that it would try.',
  'I have no idea of my own yet. I am in my first year, I draw well, and I would like to design for a team that needs it.',
  'Textbooks are used for one term and then sit on a shelf. I would build a swap list, sorted by course.',
  'Nobody knows when the shuttle comes. An old phone on its dashboard is enough to put it on a map.',
];

const HACKATHON: SampleEvent = {
  inDays: 20,
  time: '09:00',
  cover: ['tiles', 'paper'],
  registered: 36,
  isHosted: true,
  orderOf: (person) => ({
    ticketTypeId: 'hacker',
    answers: {
      idea: IDEAS[person % IDEAS.length] ?? '',
      skills: SKILLS.filter((_, index) => (person + index) % 3 === 0),
      work: person % 3 === 2 ? '' : `https://example.com/sample-project-${person + 1}`,
      diet: DIETS[person % DIETS.length] ?? '',
      team: person % 4 === 0,
    },
  }),
  decisions: [
    { decision: 'approve', count: 20, message: 'You are in. Breakfast is from half past eight.' },
    {
      decision: 'decline',
      count: 4,
      message: 'We had several ideas like yours this time. Please apply again next term.',
    },
  ],
  form: {
    title: 'Campus Hackathon: Fix One Small Thing',
    description: describe(
      'Parking, timetables, the queue for coffee: pick one thing about campus life that annoys you, and build something that makes it better. Teams have up to four people, and we will find you one if you come alone.',
      '## How to get in',
      '1. Apply with your idea.\n2. We read every application, and answer by email.\n3. Pay at the door. The price covers breakfast and a T-shirt.',
    ),
    location: 'Main Hall, Student Centre',
    capacity: 30,
    ticketTypes: [{ id: 'hacker', name: 'Hacker', price: 2.5, needsApproval: true }],
    questions: [
      { id: 'idea', kind: 'longText', label: 'What would you fix, and how?', required: true },
      { id: 'skills', kind: 'choices', label: 'Your skills', required: true, choices: SKILLS },
      { id: 'work', kind: 'link', label: 'Something that you made', required: false },
      { id: 'diet', kind: 'choice', label: 'Diet', required: false, choices: [...new Set(DIETS)] },
      { id: 'team', kind: 'checkbox', label: 'Please find me a team', required: false },
    ],
  },
};

const GALA_CODE = 'MENTOR';

const GALA: SampleEvent = {
  inDays: 34,
  time: '19:30',
  cover: ['halftone', 'dusk'],
  registered: 38,
  heldBySignIns: true,
  isHosted: true,
  orderOf(person) {
    const guests = person % 3 === 0 ? [{ name: `Sample Guest ${person / 3 + 1}` }] : [];
    // The first fifteen and their five guests take every early ticket.
    if (person < 15) return { ticketTypeId: 'early', guests };
    if (person < 34) return { ticketTypeId: 'regular', guests };
    return { ticketTypeId: 'mentor', code: GALA_CODE, guests };
  },
  form: {
    title: 'End of Year Gala',
    description: describe(
      'Dinner, the year’s best projects on the big screen, and the club’s awards. Bring up to two guests: each gets a ticket in their own name.',
      `Mentors come free, with an access code. A real event would keep it secret, but here it is ${GALA_CODE}.`,
    ),
    location: 'The Terrace, Faculty Club',
    capacity: 120,
    guestsPerHolder: 2,
    ticketTypes: [
      { id: 'early', name: 'Early bird', price: 6, quota: 20 },
      { id: 'regular', name: 'Regular', price: 9 },
      { id: 'mentor', name: 'Mentor', price: 0, quota: 12, code: GALA_CODE },
    ],
  },
};

export const HOSTED_EVENTS = [WORKSHOP, HACKATHON, GALA];
