import { createCaller } from '../../../test/caller';
import { addEvent, register } from '../../../test/sample-events';
import {
  accountWithPassword,
  askForCode,
  askToMove,
  logIn,
  mailedCode,
  mailedResetLink,
  newBrowser,
  newEmail,
  otherThan,
  PASSWORD,
  signUpForm,
} from '../../../test/sign-up-steps';
import { useTestSite } from '../../../test/test-site';
import { DAY, HOUR, MINUTE } from '../../core/durations';
import { countMail } from '../../core/mail/daily-limit';
import { endPause, pauseMail } from '../../core/mail/pause';

const t = useTestSite({ LOG_LEVEL: 'silent' });

const send = (email) => t.visitor.post('/auth/sendCode', { email });
const enter = (email, code, more = {}, headers = {}) =>
  t.visitor.send('POST', '/auth/codeLogIn', { email, code, name: 'Sara', ...more }, headers);
const outcome = async (reply) => (await reply).body.code ?? 'in';
const guess = (email, code, times) =>
  Promise.all(Array.from({ length: times }, () => outcome(enter(email, code))));

async function barredAddress(email = newEmail()) {
  await guess(email, otherThan(await askForCode(t, email)), 5);
  await guess(email, otherThan(await askForCode(t, email)), 5);
  return email;
}

describe('a newcomer', () => {
  test('is asked for a name only after a right code, which survives the question', async () => {
    const email = newEmail();
    const code = await askForCode(t, email);
    expect(await outcome(enter(email, otherThan(code), { name: undefined }))).toBe('code_wrong');
    for (const name of [undefined, '', ' ', '', '', '']) {
      const { status, body } = await enter(email, code, { name });
      expect([status, body.code, Object.keys(body.errors)]).toEqual([
        400,
        'newcomer_details_needed',
        ['name'],
      ]);
    }
    expect((await enter(email, code)).body).toMatchObject({
      remembered: true,
      userData: { email, name: 'Sara', role: 'user', hasPassword: false, isGuest: false },
    });
    const admin = await t.newAccount('admin');
    expect((await admin.get(`/user/all/1?q=${email}`)).body).toMatchObject([{ signedUp: true }]);
  });

  test('gets the code in their language, first in the subject, and may paste it in Arabic digits', async () => {
    const email = newEmail();
    const arabic = { 'foyer-language': 'ar' };
    await t.visitor.send('POST', '/auth/sendCode', { email: ` ${email.toUpperCase()}` }, arabic);
    const [{ subject }] = await t.deliverMail(email);
    expect(subject).toMatch(/^\d{6} هو رمز/);
    const pasted = subject.slice(0, 6).replace(/\d/g, (digit) => `${'٠١٢٣٤٥٦٧٨٩'[digit]} `);
    const { body } = await enter(email, pasted, { remember: false }, arabic);
    expect(body).toMatchObject({ remembered: false, userData: { email, language: 'ar' } });
  });

  test('gives what the club asks for, and it is checked', async () => {
    const admin = await t.newAccount('admin');
    expect((await admin.put('/club', { newcomerFields: ['age'] })).status).toBe(400);
    await admin.put('/club', { newcomerFields: ['studentNumber', 'major', 'phoneNumber'] });
    const email = newEmail();
    const code = await askForCode(t, email);
    const { phoneNumber, college, major } = signUpForm();
    const details = { phoneNumber, college, major, studentNumber: '٢٠٢٧01' };
    const faults = async (more) => Object.keys((await enter(email, code, more)).body.errors).sort();
    expect(await faults({})).toEqual(['college', 'major', 'phoneNumber', 'studentNumber']);
    expect(await faults({ ...details, major: 'Magic' })).toEqual(['major']);
    expect(await faults({ ...details, phoneNumber: 'none' })).toEqual(['phoneNumber']);

    const { accessToken, userData } = (await enter(email, code, details)).body;
    await admin.put('/club', { newcomerFields: [] });
    const own = createCaller(t.app, { accessToken: () => accessToken });
    expect((await own.get(`/user/${userData.id}/data`)).body.account).toMatchObject({
      phoneNumber: '+96551234567',
      studentNumber: '202701',
    });
  });

  test('owes nothing to a sign-up or a move that a stranger began for their address', async () => {
    const email = newEmail();
    const [signer, mover] = [newBrowser(t), await t.newAccount()];
    await signer.post('/auth/signUp', signUpForm({ email }));
    const signUpCode = await mailedCode(t, email);
    await askToMove(t, mover, email);
    const moveCode = await mailedCode(t, email);

    const { userData } = (await enter(email, await askForCode(t, email))).body;
    expect(userData.id).not.toBe(mover.id);
    expect((await signer.post('/auth/verifyCode', { email, code: signUpCode })).status).toBe(409);
    expect((await mover.post(`/user/${mover.id}/verifyEmail`, { code: moveCode })).status).toBe(
      409,
    );
    expect((await logIn(signer, email)).status).toBe(401);
  });
});

describe('a code', () => {
  test('lets in an imported member, and changes nothing of theirs', async () => {
    const { id, email, name } = await t.newAccount('member');
    const { body } = await enter(email, await askForCode(t, email));
    expect(body.userData).toMatchObject({ id, name, role: 'member' });
  });

  test('lasts 15 minutes, and is good for its own address only', async () => {
    const [email, other] = [newEmail(), newEmail()];
    const code = await askForCode(t, email);
    expect(await outcome(enter(other, code))).toBe('code_expired');
    t.clock.advance(15 * MINUTE);
    expect(await outcome(enter(email, code))).toBe('code_expired');
    expect(await outcome(enter(email, await askForCode(t, email)))).toBe('in');
  });

  test('works once, even for two at the same moment', async () => {
    const email = newEmail();
    const outcomes = await guess(email, await askForCode(t, email), 2);
    expect(outcomes.sort()).toEqual(['code_expired', 'in']);
  });

  test('works again only for the call whose reply was lost', async () => {
    const email = newEmail();
    const code = await askForCode(t, email);
    const under = (key) => enter(email, code, {}, { 'idempotency-key': key });
    const { userData } = (await under('the-first-call')).body;
    expect((await under('the-first-call')).body.userData).toEqual(userData);
    expect(await outcome(under('another-call'))).toBe('code_expired');
  });

  test('is the same in a second mail, and gains no tries by it', async () => {
    const email = newEmail();
    const code = await askForCode(t, email);
    await guess(email, otherThan(code), 4);
    expect(await askForCode(t, email)).toBe(code);
    expect(await outcome(enter(email, otherThan(code)))).toBe('code_wrong');
    expect(await outcome(enter(email, code))).toBe('code_expired');
  });

  test('does not follow an account to another address', async () => {
    const [admin, { id, email }, moved] = [
      await t.newAccount('admin'),
      await t.newAccount(),
      newEmail(),
    ];
    await send(email);
    await admin.put(`/user/${id}`, { email: moved });
    expect(await t.deliverMail(moved)).toEqual([]);
  });
});

describe('guessing', () => {
  test('ends at the tenth wrong code of a day, however many come at once', async () => {
    const email = newEmail();
    const burst = await guess(email, otherThan(await askForCode(t, email)), 20);
    expect(burst.filter((code) => code === 'code_wrong')).toHaveLength(5);
    await guess(email, otherThan(await askForCode(t, email)), 4);
    t.clock.advance(HOUR);
    const code = await askForCode(t, email);
    await enter(email, otherThan(code));
    expect(await outcome(enter(email, code))).toBe('code_wrong');

    t.clock.advance(DAY);
    expect(await outcome(enter(email, await askForCode(t, email)))).toBe('in');
  });

  test('leaves the owner their password and its reset', async () => {
    const email = await barredAddress((await accountWithPassword(t)).email);
    while ((await send(email)).status === 200);
    expect((await t.deliverMail(email))[0].text).toContain('Too many wrong codes');
    expect((await logIn(t.visitor, email)).status).toBe(200);
    expect((await mailedResetLink(t, email)).token).toBeTruthy();
  });

  test('is answered alike for nobody, a user, an admin and a barred address', async () => {
    const barred = await barredAddress();
    t.clock.advance(HOUR);
    const [user, admin] = [await t.newAccount(), await t.newAccount('admin')];
    const seen = [];
    for (const email of [newEmail(), user.email, admin.email, barred]) {
      const replies = [await enter(email, '000000'), await send(email)];
      const [{ text }] = await t.deliverMail(email);
      const code = /^\d{6}$/m.exec(text)?.[0];
      for (let n = 0; n < 6; n++) replies.push(await enter(email, otherThan(code)));
      for (let n = 0; n < 5; n++) replies.push(await send(email));
      seen.push({
        hasCode: Boolean(code),
        replies: replies.map(({ status, body }) => [status, body]),
      });
    }
    expect(seen.map(({ hasCode }) => hasCode)).toEqual([true, true, false, false]);
    for (const { replies } of seen) expect(replies).toEqual(seen[0].replies);
    expect(seen[0].replies.at(-1)[0]).toBe(429);
  });
});

describe('an account with no password', () => {
  test('loses its code on becoming an admin, and is mailed a link that sets one', async () => {
    const [admin, { id, email }] = [await t.newAccount('admin'), await t.newAccount()];
    const code = await askForCode(t, email);
    await admin.put(`/user/${id}`, { role: 'admin' });
    expect(await outcome(enter(email, code))).toBe('code_wrong');
    const [, token] = /token=(\S+)/.exec((await t.deliverMail(email))[0].text);
    await t.visitor.post('/auth/resetPassword', { token, password: PASSWORD });
    expect((await logIn(t.visitor, email)).body.userData.role).toBe('admin');
  });

  test('loses on becoming an admin the sessions that a code opened, and no other', async () => {
    const [admin, user] = [await t.newAccount('admin'), await t.newAccount()];
    const { body } = await enter(user.email, await askForCode(t, user.email));
    await admin.put(`/user/${user.id}`, { role: 'admin' });
    const byCode = createCaller(t.app, { accessToken: () => body.accessToken });
    expect((await byCode.get('/user/count')).status).toBe(401);
    expect((await user.get('/user/count')).status).toBe(200);
  });

  test('loses on becoming an admin a session that does not say how it was opened', async () => {
    const [admin, user] = [await t.newAccount('admin'), await t.newAccount()];
    await t.site.db.write((trx) =>
      trx
        .updateTable('sessions')
        .set({ passwordless: null })
        .where('userId', '=', user.id)
        .execute(),
    );
    await admin.put(`/user/${user.id}`, { role: 'admin' });
    expect((await user.get('/user/count')).status).toBe(401);
  });

  test('sets one with a mailed code, which an unlocked device alone does not give', async () => {
    const user = await t.newAccount();
    const set = (proof = {}) =>
      outcome(user.put(`/user/${user.id}/password`, { password: PASSWORD, ...proof }));
    expect(await set({ currentPassword: 'anything' })).toBe('password_code_needed');
    const currentCode = await mailedCode(t, user.email);
    expect(await set({ currentCode: otherThan(currentCode) })).toBe('code_wrong');
    await set({ currentCode });
    expect((await logIn(t.visitor, user.email)).body.userData.hasPassword).toBe(true);
    expect(await set({ currentCode })).toBe('current_password_needed');
  });
});

describe('limits', () => {
  test('an outage or a used-up quota is said at once, and codes go again afterwards', async () => {
    await t.deliverMail();
    await t.site.db.write((trx) => pauseMail(trx, t.site, { reason: 'outage', cause: 'Down' }));
    expect(await send(newEmail())).toMatchObject({
      status: 503,
      body: { code: 'code_mail_delayed' },
    });
    t.clock.advance(2 * MINUTE);
    expect((await send(newEmail())).status).toBe(200);

    await t.site.db.write(endPause);
    await t.site.db.write((trx) => countMail(trx, t.clock.now(), 1));
    t.site.settings.MAIL_DAILY_LIMIT = 1;
    const { status } = await send(newEmail());
    t.site.settings.MAIL_DAILY_LIMIT = undefined;
    expect(status).toBe(503);
  });

  test('one inbox gets 15 codes a day', async () => {
    const email = newEmail();
    let sent = 0;
    for (let hour = 0; hour < 5; hour++, t.clock.advance(HOUR)) {
      while ((await send(email)).status === 200) sent++;
    }
    expect(sent).toBe(15);
    await t.deliverMail();
  });

  test('2,000 newcomers behind one address can join, and endless ones cannot', async () => {
    const event = await addEvent(await t.newAccount('admin'));
    async function join() {
      const [email, browser] = [newEmail(), newBrowser(t)];
      await askForCode(t, email);
      const code = await askForCode(t, email);
      await enter(email, otherThan(code));
      await browser.post('/auth/codeLogIn', { email, code, name: 'Sara' });
      const { accessToken } = (await browser.post('/auth/refresh')).body;
      return (await register(createCaller(t.app, { accessToken: () => accessToken }), event))
        .status;
    }
    const multiplyCounts = (by) =>
      t.site.db.write((trx) =>
        trx
          .updateTable('rateLimits')
          .set((eb) => ({ count: eb('count', '*', by) }))
          .execute(),
      );
    await t.site.db.write((trx) => trx.deleteFrom('rateLimits').execute());
    await join();
    // Whatever one newcomer has used of any limit, 1,999 have now.
    await multiplyCounts(1999);
    expect(await join()).toBe(201);
    await multiplyCounts(2);
    expect(await outcome(send(newEmail()))).toBe('too_many_codes_from_network');
  });
});
