import { DEFAULT_ABOUT } from './default-about';

/** The default About texts, colleges and majors in Arabic, by their English. */
export const DEFAULT_ARABIC: ReadonlyMap<string, string> = new Map([
  [
    DEFAULT_ABOUT.mission,
    'نتيح للطلبة جميعًا مكانًا لتعلّم التقنية بالتطبيق. يكفي حاسوب محمول وسؤال: لا تلزم أي خبرة، وكل التخصصات موضع ترحيب.',
  ],
  [
    DEFAULT_ABOUT.goal,
    'ننظّم في كل فصل ورشًا ومحاضرات وهاكاثونات، حصيلتها مشروع يعمل ورفاق لبناء المشروع التالي.',
  ],
  [
    DEFAULT_ABOUT.vision,
    'جامعة تجد فيها كل فكرة طريقها إلى التنفيذ، ويقدّم فيها مبتدئو هذا العام ورش العام القادم.',
  ],
  [DEFAULT_ABOUT.targeting, 'فعاليات CTRL'],
  ['College of Computing and Systems', 'كلية الحوسبة والنظم'],
  ['Computer Systems Engineering', 'هندسة نظم الحاسوب'],
  ['Software Engineering', 'هندسة البرمجيات'],
  ['Cyber Security Engineering', 'هندسة الأمن السيبراني'],
  ['Data Science and Artificial Intelligence', 'علم البيانات والذكاء الاصطناعي'],
  ['College of Engineering and Energy', 'كلية الهندسة والطاقة'],
  ['Bio-Resources and Agricultural Engineering', 'هندسة الموارد الحيوية والزراعية'],
  ['Biomedical and Instruments Engineering', 'الهندسة الطبية الحيوية والأجهزة'],
  ['Energy Systems Engineering', 'هندسة نظم الطاقة'],
  ['Environmental Engineering and Sustainability', 'الهندسة البيئية والاستدامة'],
  ['Material Science and Engineering', 'علوم وهندسة المواد'],
  ['Robotics and Mechatronics Engineering', 'هندسة الروبوتات والميكاترونكس'],
  ['College of Business & Entrepreneurship', 'كلية الإدارة وريادة الأعمال'],
  ['Entrepreneurship and Innovation', 'ريادة الأعمال والابتكار'],
  ['Digital Marketing', 'التسويق الرقمي'],
  ['Supply Chain and Logistics Management', 'إدارة سلاسل الإمداد والخدمات اللوجستية'],
]);
