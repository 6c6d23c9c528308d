import { fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { Pagination } from './pagination';

function Pages({ count, start = 1 }) {
  const [page, setPage] = useState(start);
  return <Pagination page={page} pageCount={count} onChange={setPage} />;
}

test('a reader pages forward, and cannot pass either end', () => {
  render(<Pages count={2} />);
  expect(screen.getByText('Previous')).toBeDisabled();

  fireEvent.click(screen.getByText('Next'));
  expect(screen.getByText('Page 2 of 2')).toBeVisible();
  expect(screen.getByText('Next')).toBeDisabled();
});

test('Previous leads back into a list that has shrunk', () => {
  render(<Pages count={2} start={5} />);
  fireEvent.click(screen.getByText('Previous'));

  expect(screen.getByText('Page 2 of 2')).toBeVisible();
});

test('a single page needs no controls', () => {
  expect(render(<Pages count={1} />).container).toBeEmptyDOMElement();
});
