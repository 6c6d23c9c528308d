import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import NotFoundPage from './not-found-page';
import ServerErrorPage from './server-error-page';

test.each([
  ['Oops! Page Not Found', 'The page you are looking for does not exist', NotFoundPage],
  ['Something Went Wrong', /on our side/, ServerErrorPage],
])('"%s" explains itself and leads home', (title, message, Page) => {
  renderPage(<Page />);

  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(title);
  expect(screen.getByText(message)).toBeVisible();
  expect(screen.getByRole('link', { name: 'Back to Home' })).toHaveAttribute('href', '/');
});

test('the tab does not keep the name of the page before', () => {
  document.title = 'My Account · CTRL';
  renderPage(<NotFoundPage />);
  expect(document.title).toBe('CTRL');
});
