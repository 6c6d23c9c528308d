import { searchTextOf, type Tables } from '@foyer-club/server/testing';

const spellings = (list: string): string[][] => list.split(' ').map((name) => name.split('/'));

const FIRST = spellings(
  'Sara/سارة Omar/عمر Fatima/فاطمة Ahmad/أحمد Noor/نور Yousef/يوسف Dana/دانة Khaled/خالد Maryam/مريم Badr/بدر Hessa/حصة Ali/علي Zoë/زوي José/خوسيه Layla/ليلى Faisal/فيصل Reem/ريم Hamad/حمد Priya/بريا Tariq/طارق',
);
const LAST = spellings(
  'Mutairi/المطيري Otaibi/العتيبي Kandari/الكندري Enezi/العنزي Ajmi/العجمي Rashidi/الرشيدي Shammari/الشمري Haddad/حداد Khoury/خوري Müller/مولر Nair/ناير García/غارسيا Saleh/صالح Dashti/دشتي Behbehani/بهبهاني Fadhli/الفضلي Hajri/الهاجري',
);
const COLLEGES = ['Engineering', 'Science', 'Business', 'Arts', 'Law', 'Medicine', 'Computing'];

type Person = Pick<
  Tables['users'],
  'name' | 'email' | 'phoneNumber' | 'college' | 'major' | 'searchText'
>;

/** The same for the same number. One in 20 is a Sara, and one in 3 is written in Arabic. */
export function samplePerson(number: number): Person {
  const [first, last] = [FIRST[number % FIRST.length], LAST[number % LAST.length]];
  const father = FIRST[Math.floor(number / FIRST.length) % FIRST.length];
  const script = number % 3 === 0 ? 1 : 0;
  const mailbox = `${first[0]}.${last[0]}`.normalize('NFD').replace(/[^\w.]/g, '');
  const person = {
    name: `${first[script]} ${father[script]} ${last[script]}`,
    email: `${mailbox.toLowerCase()}${100_000 + number}@example.edu`,
    phoneNumber: `+965${51_000_000 + number}`,
    college: `Sample College of ${COLLEGES[number % COLLEGES.length]}`,
    major: 'Sample major',
  };
  return { ...person, searchText: searchTextOf(person) };
}
