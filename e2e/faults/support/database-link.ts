import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { createTestDatabase } from '@foyer-club/server/testing';

type Fault = 'none' | 'down' | 'hung' | 'losesCommitReply';

export async function createDatabase() {
  const { url, drop } = await createTestDatabase();
  if (!url)
    throw new Error('TEST_DATABASE_URL is not set. Run this under scripts/with-postgres.js.');
  return { url, drop };
}

/** A new PostgreSQL database, behind a network link that a test can break. */
export async function startDatabaseLink() {
  const database = await createDatabase();
  const url = new URL(database.url);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let fault: Fault = 'none';

  const link = createServer((site) => {
    if (fault === 'down') return site.destroy();
    const postgres = connect(target);
    let isPosting = false;
    let isCommittingPost = false;
    for (const [socket, other] of [
      [site, postgres],
      [postgres, site],
    ]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', () => {}).on('close', () => other.destroy());
    }
    site.on('data', (bytes) => {
      if (fault === 'hung') return;
      isPosting ||= fault === 'losesCommitReply' && bytes.includes('insert into "blogs"');
      isCommittingPost = isPosting && bytes.includes('commit\0');
      postgres.write(bytes);
    });
    postgres.on('data', (bytes) => (isCommittingPost ? site.destroy() : site.write(bytes)));
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${link.address().port}`;
  // The throw-away cluster trusts everybody, and so takes any password.
  url.password ||= 'sample-database-password';

  return {
    url: url.href,
    password: url.password,
    set(next: Fault) {
      fault = next;
      if (fault === 'down') for (const socket of sockets) socket.destroy();
    },
    async close() {
      link.close();
      await database.drop();
    },
  };
}
