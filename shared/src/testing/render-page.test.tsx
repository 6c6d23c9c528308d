import { screen } from '@testing-library/react';
import { Link, useBlocker } from 'react-router';
import { renderPage } from './render-page';

test('a page can hold back a change of address', async () => {
  function Page() {
    const { proceed } = useBlocker(true);
    return proceed ? <button onClick={proceed}>Leave</button> : <Link to="/away">Away</Link>;
  }
  const { user } = renderPage(<Page />, { url: '/form', path: '/form' });

  await user.click(screen.getByRole('link', { name: 'Away' }));
  expect(location.pathname).toBe('/form');
  await user.click(screen.getByRole('button', { name: 'Leave' }));
  expect(location.pathname).toBe('/away');
});

test('an error in the page reaches the test', () => {
  jest.spyOn(console, 'error').mockImplementation();
  function Page(): never {
    throw new Error('Sample fault');
  }
  expect(() => renderPage(<Page />)).toThrow('Sample fault');
});
