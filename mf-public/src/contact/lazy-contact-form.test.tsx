import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { LazyContactForm } from './lazy-contact-form';

test('a form that failed to download can be tried again', async () => {
  jest.doMock('./contact-form', () => {
    throw new Error('Offline');
  });
  const { user } = renderPage(<LazyContactForm />);
  expect(await screen.findByRole('alert')).toHaveTextContent('The form could not be loaded');
  jest.dontMock('./contact-form');
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByRole('button', { name: 'Send Message' })).toBeVisible();
});
