import { readFailure } from './failure';

test('a refusal has its code, and a lost call has none', () => {
  const refusal = { status: 404, data: { code: 'sample_code', message: 'Not here.' } };
  expect(readFailure(refusal, 'Failed.')).toMatchObject({ code: 'sample_code', status: 404 });
  expect(readFailure({ status: 'FETCH_ERROR' }, 'Failed.').code).toBeUndefined();
});
