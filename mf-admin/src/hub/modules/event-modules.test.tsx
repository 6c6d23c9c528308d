import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { InHub } from '../../../test/in-hub';
import { EventModules } from './event-modules';

const quiz = { name: 'quiz', perEvent: { title: 'Quiz', description: 'Asks things.' } };

const open = (modules, replies = {}) =>
  renderPage(
    <InHub event={sampleEvent({ modules: ['quiz'] })}>
      <EventModules />
    </InHub>,
    { role: 'user', modules, replies },
  );

test('nothing shows on a site that has no module for single events', () => {
  open([{ name: 'everywhere' }]);
  expect(screen.queryByRole('heading')).toBeNull();
});

test.each([
  ['Quiz is off for this event. Its records are kept.', () => ({ success: true })],
  ['You are no longer a host.', () => failureReply(403, 'You are no longer a host.')],
])('one click switches off, and says “%s”', async (said, reply) => {
  const { user } = open([quiz], { 'DELETE /events/e1/modules/quiz': reply() });
  expect(screen.getByText('Asks things.')).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Switch Off Quiz' }));
  expect(await screen.findByText(said)).toBeInTheDocument();
});
