import { DAY } from '@foyer-club/server/testing';
import type { Site } from '../../e2e/support/site';

const EVENTS = 50;
const TOPICS = ['Git', 'Robotics', 'Web security', 'Game design', 'Databases', 'Rust', 'Careers'];
const SENTENCES = [
  'We start from an empty folder and leave with something that runs.',
  'Bring a laptop and its charger; a few can be borrowed at the door.',
  'No experience is needed, and first-year students are especially welcome.',
  'Two graduates talk about what they wish they had known, then take questions.',
  'You will work in teams of three, with a mentor for every other table.',
  'Pizza arrives at the break, so tell us about any allergies when you register.',
  'Slides and a recording go to everybody who attended, within a week.',
  'The last half hour is for showing what you made, finished or not.',
  'Seats are few: if your plans change, please cancel so that somebody else can come.',
  'The hall has step-free access from the north car park.',
  'Afterwards we walk to the library café, where the committee can be cornered.',
];

/** A year of weekly sample events, each with a paragraph of its own. */
export async function addEvents(site: Site): Promise<void> {
  for (let week = 1; week <= EVENTS; week++) {
    const sentences = [0, 1, 2, 3, 4].map((at) => SENTENCES[(week * (at + 2) + at) % 11]);
    await site.addEvent({
      title: `Sample workshop ${week}: ${TOPICS[week % TOPICS.length]}`,
      description: sentences.join(' '),
      date: new Date(Date.now() + week * 7 * DAY).toISOString(),
      price: week % 3,
      capacity: 30 + week,
      location: `Engineering building, room ${100 + week}`,
    });
  }
}
