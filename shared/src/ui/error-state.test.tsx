import { fireEvent, render, screen } from '@testing-library/react';
import { ErrorState } from './error-state';

test('a failure is announced with its cause, and can be tried again', () => {
  const onRetry = jest.fn();
  render(<ErrorState message="No connection." onRetry={onRetry} />);
  expect(screen.getByRole('alert')).toHaveTextContent('No connection.');

  fireEvent.click(screen.getByRole('button', { name: 'Try again' }));
  expect(onRetry).toHaveBeenCalledTimes(1);
});
