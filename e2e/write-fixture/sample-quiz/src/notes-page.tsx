import { Button, PageHeading, SitePage } from '@foyer-club/shared';
import { privateStore, useOutbox } from '@foyer-club/shared/offline';
import { useEffect, useState, type ReactNode } from 'react';

const notes = privateStore<string>('sample-quiz');

export default function NotesPage(): ReactNode {
  const outbox = useOutbox();
  const [note, setNote] = useState<string>();
  useEffect(() => void notes.get('answer').then(setNote), []);

  async function send(): Promise<void> {
    const message = 'Sample answer';
    await notes.set('answer', message);
    await outbox.add({ url: '/contact', body: { email: 'player@example.edu', message } });
    setNote(message);
  }

  return (
    <SitePage>
      <PageHeading title="Sample notes" />
      {note && <p>Kept: {note}</p>}
      <Button onClick={send}>Send the answer</Button>
    </SitePage>
  );
}
