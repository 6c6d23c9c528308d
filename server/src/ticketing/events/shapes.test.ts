import { consequencesOf } from '../../../test/edits';
import { register } from '../../../test/sample-events';
import { useTestSite, type Account } from '../../../test/test-site';

const t = useTestSite();
let admin: Account;
beforeAll(async () => void (admin = await t.newAccount('admin')));

const PLAIN = {
  title: 'Gala',
  description: 'Dinner.',
  capacity: 10,
  price: 0,
  date: '2027-06-01T18:00',
};
const post = (fields) => admin.post('/events', { ...PLAIN, ...fields });
const create = async (fields = {}) => (await post(fields)).body.data;
const update = ({ id }, changes) => admin.put(`/events/update/${id}`, changes);
const asVisitor = async ({ id }) => (await t.visitor.get(`/events/${id}`)).body.data;
const sell = async (event, count) => {
  for (const account of await t.newAccounts(count)) await register(account, event);
};

const early = { name: 'Early', price: 5, quota: 2 };
const regular = { name: 'Regular', price: 8 };
const speaker = { name: 'Speaker', price: 0, code: 'On Stage' };
const week = (number) => ({ name: `Week ${number}`, date: `2027-03-0${number}T18:00` });

describe('ticket types', () => {
  test('a visitor sees the lowest price on show, and a coded type only with its code', async () => {
    const event = await create({ price: undefined, ticketTypes: [early, regular, speaker] });
    expect(event.ticketTypes[2]).toMatchObject({ code: 'On Stage', issued: 0 });
    const shown = await asVisitor(event);
    expect(shown).toMatchObject({ price: 5, takesCode: true });
    expect(shown.ticketTypes).toEqual([
      { ...early, id: 'general', available: 2, state: 'open' },
      { ...regular, id: expect.any(String), available: 10, state: 'open' },
    ]);

    const guesser = await t.newAccount();
    const unlock = (code) => guesser.post(`/events/${event.id}/unlock`, { code });
    expect((await unlock(' onSTAGE')).body.data).toMatchObject([{ name: 'Speaker' }]);
    for (let guess = 0; guess < 10; guess++) expect((await unlock('')).status).toBe(400);
    expect((await unlock('On Stage')).status).toBe(429);

    await sell(event, 2);
    expect((await asVisitor(event)).price).toBe(8);
  });

  test('an event whose every quota is used up is full, in the filter too', async () => {
    const event = await create({ ticketTypes: [early] });
    await sell(event, 2);
    const closed = (await t.visitor.get('/events/all/1/100?status=closed')).body;
    expect(closed).toMatchObject({ total: 1, data: [{ id: event.id, registrationState: 'full' }] });
  });

  test('what people hold stays with the first type, which then cannot go or shrink', async () => {
    const event = await create();
    await sell(event, 2);
    const { ticketTypes } = (await update(event, { ticketTypes: [early, regular] })).body.data;
    const [first, second] = ticketTypes;
    expect(first).toMatchObject({ id: 'general', issued: 2 });
    expect((await update(event, { ticketTypes: [second] })).body.code).toBe('type_in_use');
    expect(
      (await update(event, { ticketTypes: [second, { ...first, quota: 1 }] })).body.errors,
    ).toEqual({
      'ticketTypes.1.quota': 'The quota cannot be 1: 2 tickets are already issued',
    });
  });

  test('two editors change different parts, while tickets sell', async () => {
    const base = await create({ ticketTypes: [early, regular] });
    const [first, second] = base.ticketTypes;
    await update(base, { base, ticketTypes: [{ ...first, quota: 4 }, second] });
    await sell(base, 1);
    const mine = { base, ticketTypes: [{ ...first, name: 'Bird' }, second, speaker] };
    await update(base, mine);
    expect((await update(base, mine)).body.data.ticketTypes).toMatchObject([
      { name: 'Bird', quota: 4 },
      regular,
      speaker,
    ]);
  });
});

describe('sessions', () => {
  test('the event spans them, and the countdown follows the next one', async () => {
    const series = await create({ date: undefined, sessions: [week(8), week(1)] });
    expect(series).toMatchObject({
      date: '2027-03-01T15:00:00.000Z',
      endDate: '2027-03-08T18:00:00.000Z',
    });
    const between = await create({ date: '2027-03-04T18:00' });
    const closestOn = async (day) => {
      t.clock.set(day);
      return (await t.visitor.get('/events/closestEvent')).body;
    };
    expect((await closestOn('2027-03-02')).id).toBe(between.id);
    expect(await closestOn('2027-03-05')).toMatchObject({
      id: series.id,
      nextSession: { name: 'Week 8' },
    });
    t.clock.set('2027-02-01T12:00:00Z');
  });

  test('one that is left out is cancelled, after asking', async () => {
    const base = await create({ sessions: [week(1), week(2), week(3)] });
    await sell(base, 1);
    const sessions = base.sessions.slice(0, 2);
    expect(consequencesOf(await update(base, { base, sessions }))).toContain(
      '1 session will be cancelled: Week 3.',
    );
    expect((await update(base, { sessions })).body.data).toMatchObject({
      sessions,
      endDate: sessions[1].endDate,
    });
  });
});

test('price and date change an only type or session, and are refused for several', async () => {
  const changes = { price: 3, date: '2027-03-05T18:00', endDate: '2027-03-05T20:00' };
  const one = await create({ ticketTypes: [early], sessions: [week(1)] });
  expect((await update(one, { ...one, ...changes })).body.data).toMatchObject({
    ticketTypes: [{ name: 'Early', price: 3 }],
    sessions: [{ name: 'Week 1', date: '2027-03-05T15:00:00.000Z' }],
  });

  const several = await create({ ticketTypes: [early, regular], sessions: [week(1), week(2)] });
  expect((await update(several, several)).body.data).toEqual(several);
  expect((await update(several, { price: changes.price })).body.code).toBe('price_is_by_type');
  expect((await update(several, { date: changes.date })).body.code).toBe('date_is_by_session');
});

test.each([
  ['ticketTypes.1.quota', { ticketTypes: [early, { ...regular, quota: 0 }] }],
  ['ticketTypes.1.name', { ticketTypes: [early, { ...regular, name: 'EARLY' }] }],
  ['ticketTypes.1.name', { ticketTypes: [early, { ...regular, name: '' }] }],
  ['ticketTypes.0.id', { ticketTypes: [{ ...early, id: 'constructor' }] }],
  ['ticketTypes.0.price', { ticketTypes: [{ ...early, price: 1.2345 }] }],
  ['ticketTypes.0.audience', { ticketTypes: [{ ...early, audience: 'anyone' }] }],
  [
    'ticketTypes.0.closesAt',
    { ticketTypes: [{ ...early, opensAt: week(2).date, closesAt: week(1).date }] },
  ],
  [
    'ticketTypes',
    { ticketTypes: Array.from({ length: 21 }, (_, at) => ({ name: `${at}`, price: 0 })) },
  ],
  ['price', { price: undefined, ticketTypes: [] }],
  ['sessions.1.date', { sessions: [week(1), { ...week(2), date: 'soon' }] }],
  ['sessions.0.endDate', { sessions: [{ ...week(2), endDate: week(1).date }] }],
  ['sessions', { sessions: Array(101).fill(week(1)) }],
  ['guestsPerHolder', { guestsPerHolder: 6 }],
  ['visibility', { visibility: 'secret' }],
])('a bad %s (case %#) is refused beside its field', async (field, fields) => {
  const { status, body } = await post(fields);
  expect([status, Object.keys(body.errors)]).toEqual([400, [field]]);
});

test('a description takes Markdown, in which a tag is only text', async () => {
  const event = await create({
    description: '# Plan\n- <b>Eat</b>\n- [Map](https://example.com)\n- [x](javascript:a)',
  });
  expect(event.descriptionHtml).toMatch(
    /<h3[^>]*>Plan<\/h3>[^]*&lt;b&gt;Eat[^]*href="https:\/\/example.com"/,
  );
  expect(event.descriptionHtml).not.toContain('javascript');
  expect(event.descriptionText).toBe('Plan\n<b>Eat</b>\nMap\nx');
  for (const url of [`/api/events/${event.id}/calendar.ics`, '/calendar.ics'])
    expect((await t.app.inject(url)).body).toContain('DESCRIPTION:Plan\\n');

  const plain = (await update(event, { description: 'a_b_c\n<i>' })).body.data;
  expect(plain.descriptionHtml).toBe('<p dir="auto">a_b_c<br />&#60;i&#62;</p>');
});
