import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import OverviewPage from './overview-page';

test('a member is greeted, and led to the scanner and their tickets', () => {
  renderPage(<OverviewPage />, { role: 'member' });

  expect(screen.getByRole('heading', { name: 'Welcome, Sample member' })).toBeVisible();
  expect(screen.getByRole('link', { name: /QR Scanner/ })).toHaveAttribute('href', '/qrScanner');
  expect(screen.getByRole('link', { name: /My Tickets/ })).toHaveAttribute('href', '/myTickets');
});
