import type { College } from '@foyer-club/shared/rules';

export const DEFAULT_COLLEGES: College[] = [
  {
    name: 'College of Computing and Systems',
    majors: [
      'Computer Systems Engineering',
      'Software Engineering',
      'Cyber Security Engineering',
      'Data Science and Artificial Intelligence',
    ],
  },
  {
    name: 'College of Engineering and Energy',
    majors: [
      'Bio-Resources and Agricultural Engineering',
      'Biomedical and Instruments Engineering',
      'Energy Systems Engineering',
      'Environmental Engineering and Sustainability',
      'Material Science and Engineering',
      'Robotics and Mechatronics Engineering',
    ],
  },
  {
    name: 'College of Business & Entrepreneurship',
    majors: [
      'Entrepreneurship and Innovation',
      'Digital Marketing',
      'Supply Chain and Logistics Management',
    ],
  },
];
