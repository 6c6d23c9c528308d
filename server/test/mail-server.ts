import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { parseMail } from './mailbox';

/** A real SMTP server on loopback. `refusals` maps a recipient to the code that it is refused with. */
export async function startMailServer({ port = 0, refusals = {} } = {}) {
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
    async onData(stream, { envelope }, done) {
      const mail = await parseMail(await buffer(stream));
      received.push({ recipients: envelope.rcptTo.map(({ address }) => address), mail });
      done();
    },
  });
  const socket = server.listen(port, '127.0.0.1');
  await once(socket, 'listening');
  return {
    received,
    port: socket.address().port,
    url: `smtp://club:p%40ss@127.0.0.1:${socket.address().port}`,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
