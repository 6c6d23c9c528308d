import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { failureReply, renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { InHub } from '../../test/in-hub';
import MessagesTab from './messages-tab';

const sessions = [
  { id: 's1', name: 'Week 1', date: '2027-03-01T15:00Z', endDate: '2027-03-01T17:00Z' },
];

function open(more) {
  const replies = {
    'GET /events/e1/audience': { recipients: 12 },
    'GET /events/e1/messages': { data: [], total: 0 },
    ...more,
  };
  const tab = (
    <InHub event={sampleEvent({ sessions })}>
      <MessagesTab />
    </InHub>
  );
  return { replies, ...renderPage(tab, { role: 'admin', replies }) };
}

test('a host sees how many a part is, writes to it, and finds the message among those sent', async () => {
  const { user, replies, calls } = open({
    'GET /events/e1/audience?group=notArrived&sessionId=s1': { recipients: 2 },
    'POST /events/e1/message': ({ body }) => {
      const sent = { ...body, id: 'm1', recipients: 2, sentAt: '2027-03-02T15:00Z' };
      replies['GET /events/e1/messages'] = { data: [sent], total: 1 };
      return { message: 'On its way.', recipients: 2 };
    },
  });
  expect(await screen.findByText('This message will go to 12 people.')).toBeVisible();
  expect(screen.queryByLabelText('Ticket Type')).toBeNull();
  await user.selectOptions(screen.getByLabelText('Recipients'), 'Those who did not come');
  await user.selectOptions(screen.getByLabelText('Session'), 'Week 1');
  expect(await screen.findByText('This message will go to 2 people.')).toBeVisible();

  await user.type(screen.getByLabelText('Message'), 'Slides');
  await user.click(screen.getByText('Send Message'));
  expect(await screen.findByText('Subject is required')).toBeVisible();
  await user.type(screen.getByLabelText('Subject'), 'Missed{Enter}');
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    /Missed.*did not come.*Week 1.*2 recipients.*Slides/,
  );
  expect(screen.getByLabelText('Subject')).toHaveValue('');
  expect(calls.filter(({ line }) => line.startsWith('POST'))).toHaveLength(1);
});

test('a message that nobody got is kept, and what cannot be read says why', async () => {
  const { user } = open({
    'GET /events/e1/audience': failureReply(429, 'No count.'),
    'GET /events/e1/messages': failureReply(429, 'No list.'),
    'POST /events/e1/message': { message: 'Nothing was sent.', recipients: 0 },
  });
  expect(await screen.findByText('No count.')).toBeVisible();
  expect(await screen.findByText(/No list/)).toBeVisible();
  await user.type(screen.getByLabelText('Message'), 'Hi');
  await user.type(screen.getByLabelText('Subject'), 'Hi{Enter}');
  await screen.findByText('Nothing was sent.');
  expect(screen.getByLabelText('Message')).toHaveValue('Hi');
});
