import { act, render, screen } from '@testing-library/react';
import { toast } from '../platform/toast';
import { Toaster } from './toaster';

let mockIsOffline = true;
jest.mock('../platform/toast-library', () => {
  if (mockIsOffline) throw new Error('The script did not arrive.');
  return jest.requireActual('../platform/toast-library');
});

test('a message shows though the library cannot be fetched, and the next one fetches it', async () => {
  jest.useFakeTimers();
  render(<Toaster />);

  await act(async () => toast.error('No connection'));
  expect(screen.getByRole('alert')).toHaveTextContent('No connection');
  act(() => jest.advanceTimersByTime(5000));
  expect(screen.queryByRole('alert')).toBeNull();

  mockIsOffline = false;
  await act(async () => ['Saved', 'Saved', 'Sent'].forEach(toast.success));
  expect(screen.getAllByRole('alert').map(({ textContent }) => textContent)).toEqual([
    'Saved',
    'Sent',
  ]);
  expect(screen.getAllByRole('button')).toHaveLength(2);
});
