import { describe, type SampleEvent } from './sample-event';

export const SAMPLE_EVENTS: SampleEvent[] = [
  {
    inDays: 3,
    time: '18:00',
    cover: ['keys', 'ember'],
    registered: 41,
    heldBySignIns: true,
    form: {
      title: 'Build Night: Ship a Website in Three Hours',
      description: describe(
        'Arrive with an idea and leave with a link that you can send to your family. We start with twenty minutes on HTML and CSS, then everybody builds while mentors walk the room.',
        'Bring a laptop and its charger. No experience is needed, and there is pizza at half past seven.',
      ),
      location: 'Innovation Lab, Building 4',
      price: 0,
      capacity: 60,
    },
  },
  {
    inDays: 6,
    time: '16:30',
    cover: ['pipes', 'lagoon'],
    registered: 16,
    waiting: 4,
    form: {
      title: 'Soldering 101: Make Your Own Macro Pad',
      description: describe(
        'Solder nine switches and a microcontroller to a board, flash it, and take home a keypad that does whatever you tell it to. The price covers the parts.',
        'There are sixteen irons, so there are sixteen seats. Wear closed shoes.',
      ),
      location: 'Electronics Workshop, Room 112',
      price: 4.5,
      capacity: 16,
    },
  },
  {
    inDays: 9,
    time: '20:00',
    cover: ['signal', 'ultraviolet'],
    registered: 34,
    heldBySignIns: true,
    form: {
      title: 'Your First Internship: Ask Us Anything',
      description: describe(
        'Three recent graduates tell how they found their first placement, what the interviews were like and what they would do differently. Half of the hour is for your questions.',
        'Register to get the meeting link.',
      ),
      eventType: 'online',
      meetingLink: 'https://meet.example.com/first-internship',
      price: 0,
      capacity: 200,
    },
  },
  {
    inDays: 13,
    time: '17:00',
    cover: ['dunes', 'dusk'],
    registered: 22,
    form: {
      title: 'مدخل إلى الذكاء الاصطناعي',
      description: [
        'ورشة عملية باللغة العربية نشرح فيها كيف تتعلم الآلة من البيانات، ثم ندرّب معًا نموذجًا صغيرًا يتعرف على الأرقام المكتوبة بخط اليد.',
        'لا تحتاج إلى خبرة سابقة. أحضر حاسوبك المحمول فقط.',
        'هذه فعالية تجريبية.',
      ].join('\n\n'),
      location: 'قاعة المحاضرات الكبرى، المبنى ٢',
      price: 0,
      capacity: 80,
    },
  },
  {
    inDays: 27,
    time: '15:00',
    cover: ['orbits', 'cobalt'],
    registered: 9,
    form: {
      title: 'Capture the Flag for Beginners',
      description: describe(
        'Twenty puzzles in ciphers, forensics and web security, on a practice network that is ours to break. Each one has a hint, and we walk through every answer at the end.',
      ),
      location: 'Cyber Range, Building 4',
      price: 0,
      capacity: 40,
      questions: [{ id: 'number', kind: 'text', label: 'Student number', required: true }],
    },
    orderOf: (person) => ({ answers: { number: `SAMPLE-${1001 + person}` } }),
  },
  {
    inDays: -7,
    time: '17:00',
    cover: ['branches', 'mint'],
    registered: 36,
    heldBySignIns: true,
    form: {
      title: 'Git Without Fear',
      description: describe(
        'Commits, branches and merges, drawn on a whiteboard before anybody types a command. Then we break a repository on purpose and get everything back.',
      ),
      location: 'Computer Lab 2',
      price: 0,
      capacity: 40,
    },
  },
  {
    inDays: -21,
    time: '16:00',
    cover: ['cubes', 'ultraviolet'],
    registered: 28,
    form: {
      title: 'Drawing with Code',
      description: describe(
        'A loop, a little randomness and five colours are enough to make a poster. We printed the results, and some of them are on the blog.',
      ),
      location: 'Design Studio, Building 1',
      price: 1,
      capacity: 30,
    },
  },
  {
    inDays: -40,
    time: '18:30',
    cover: ['halftone', 'ember'],
    registered: 57,
    heldBySignIns: true,
    form: {
      title: 'Welcome Night',
      description: describe(
        'Meet the club, see what members built last year and vote on the workshops for this term. Everybody is welcome, whatever they study.',
      ),
      location: 'Main Hall, Student Centre',
      price: 0,
      capacity: 150,
    },
  },
];
