import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { HeroSection } from './hero-section';

const replies = { 'GET /events/closestEvent': () => new Promise<never>(() => {}) };
const links = () =>
  screen.getAllByRole('link').map((link) => `${link.textContent} ${link.getAttribute('href')}`);

test('a visitor is welcomed by the club’s name, and can sign up or log in', () => {
  renderPage(<HeroSection />, { replies, club: { name: 'Robotics' } });
  expect(screen.getByRole('heading', { name: 'Welcome to Robotics' })).toBeVisible();
  expect(screen.getByText('Discover Our Next Big Event')).toBeVisible();
  expect(links()).toEqual(['Sign Up /signUp', 'Log In /logIn']);
});

test.each([
  ['user', 'My Tickets /myTickets'],
  ['member', 'My Tickets /myTickets'],
  ['admin', 'My Tickets /myTickets'],
  ['scanner', 'QR Scanner /qrScanner'],
] as const)('a signed-in %s is offered %s', (role, link) => {
  renderPage(<HeroSection />, { replies, role });
  expect(links()).toEqual([link]);
});
