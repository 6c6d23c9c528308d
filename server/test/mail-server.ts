import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { parseMail } from './mailbox';

/**
 * A real SMTP server on loopback. `refusals` maps a recipient to the code that it is refused with,
 * and `options` replace smtp-server's own. `afterData` may delay the answer to a mail, or throw one.
 */
export async function startMailServer({
  port = 0,
  refusals = {},
  afterData = (() => undefined) as (mail) => unknown,
  options = {},
} = {}) {
  const received = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo({ address }, _session, done) {
      const responseCode = refusals[address];
      done(responseCode && Object.assign(new Error('Mailbox unavailable'), { responseCode }));
    },
    async onData(stream, { envelope, hostNameAppearsAs }, done) {
      const mail = await parseMail(await buffer(stream));
      try {
        await afterData(mail);
      } catch (refusal) {
        return done(refusal);
      }
      const recipients = envelope.rcptTo.map(({ address }) => address);
      received.push({ recipients, mail, greeting: hostNameAppearsAs });
      done();
    },
    ...options,
  });
  const socket = server.listen(port, '127.0.0.1');
  await once(socket, 'listening');
  return {
    received,
    port: socket.address().port,
    url: `smtp://club:p%40ss@127.0.0.1:${socket.address().port}`,
    hangUp: () => server.connections.forEach((connection) => connection.close()),
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
