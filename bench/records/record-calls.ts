import { get, type Call } from '../large-site/call';
import { BIGGEST_EVENT, idOf } from '../large-site/sample-shape';
import { noteId } from './fill-records';

const LIST = '/api/data/{module}/{collection}';
const EVENT = `event=${BIGGEST_EVENT}`;

const notes = (name: string, query: string, expect = /"total":19\d{4}}/): Call =>
  get(name, LIST, () => ['wall', 'notes', query], expect);
const hall = (name: string, collection: string, query: string, expect: RegExp): Call =>
  get(name, LIST, () => ['hall', collection, query], expect);

/** Made by a student who has a ticket to the biggest event. A page is 100 records. */
export const RECORD_CALLS: Call[] = [
  notes('The first page, with its total', 'page=1'),
  notes('The newest first', 'sort=-createdAt'),
  notes('Page 1,000', 'page=1000', /"text".*"total":19\d{4}}/),
  notes('Page 1,980', 'page=1980', /"text".*"total":19\d{4}}/),
  notes('One event’s 20,000', EVENT, /"total":19\d{3}}/),
  notes('One’s own', 'mine=true', /"total":10\d}/),
  hall('What only its owner reads', 'votes', 'page=1', /"total":(99|100)}/),
  hall('What only holders read', 'questions', 'page=1', /"total":2\d\d}/),
  hall(
    '200 questions by their 19,800 votes',
    'questions',
    `${EVENT}&sort=-votes.count`,
    /"total":200}/,
  ),
  get('The counts of those votes', `${LIST}/counts`, () => ['hall', 'votes', EVENT], /"count":99,/),
  get(
    'One question’s count',
    `${LIST}/counts`,
    () => ['hall', 'votes', `question=${idOf(0)}`],
    /"count":99,/,
  ),
  get('Whether one may vote', `${LIST}/may`, () => ['hall', 'votes', EVENT], /"create":true/),
  get('One record', `${LIST}/{id}`, () => ['wall', 'notes', noteId(100_000)], /"stars"/),
];

export const FIELD_CALLS: Call[] = [
  notes('One event’s, by a field', `${EVENT}&stars=3`, /"total":2\d{3}}/),
  notes('One event’s, sorted by a field', `${EVENT}&sort=-stars`, /"total":19\d{3}}/),
  notes('All, by a field', 'stars=3', /"total":2\d{4}}/),
  notes('All, sorted by a field', 'sort=-stars'),
  notes('All, sorted the other way', 'sort=stars'),
  notes('All, by a box that is not ticked', 'hidden=false'),
];
