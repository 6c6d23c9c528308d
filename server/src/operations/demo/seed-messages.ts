import { markMessage } from '../../content/contact/inbox';
import { receiveMessage } from '../../content/contact/receive-message';
import { HOUR } from '../../core/durations';
import { COMMAND_LINE } from '../../core/journal/named';
import type { Site } from '../../core/site';
import { siteAt } from './site-at';

const SAMPLE_MESSAGES = [
  {
    hoursAgo: 3,
    name: 'Sample Student 12',
    email: 'student12@example.edu',
    subject: 'Can I join the hackathon without a team?',
    message:
      'I am in my first year and do not know many people yet. Is there a way to find a team on the day?',
  },
  {
    hoursAgo: 20,
    name: 'Sample Student 31',
    email: 'student31@example.edu',
    subject: 'سؤال عن ورشة الذكاء الاصطناعي',
    message: 'السلام عليكم، هل تحتاج الورشة إلى خبرة سابقة في البرمجة؟ وهل ستتوفر الشرائح بعدها؟',
  },
  {
    hoursAgo: 70,
    name: 'Sample Sponsor',
    email: 'sponsor@example.com',
    subject: 'Sponsoring a prize',
    message:
      'We would like to offer a prize at your next hackathon, and two mentors for the afternoon.\n\nWho is the best person to talk to?',
  },
  {
    hoursAgo: 140,
    name: 'Sample Student 7',
    email: 'student7@example.edu',
    subject: 'A charger left in Lab 2',
    message:
      'I think I left a white USB-C charger by the window after the Git workshop. Did anyone hand it in?',
  },
];

export async function seedMessages(site: Site): Promise<void> {
  for (const { hoursAgo, ...form } of SAMPLE_MESSAGES) {
    const then = siteAt(site, site.now() - hoursAgo * HOUR);
    const id = await receiveMessage(then, { ...form, phoneNumber: '' }, 'demo');
    if (hoursAgo > 24) await markMessage(site, COMMAND_LINE, id, true);
  }
}
