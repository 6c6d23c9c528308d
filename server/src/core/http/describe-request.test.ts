import { describeRequest } from './describe-request';

test.each([
  ['/api/events/7', '/api/events/7'],
  ['/logIn/reset-password?token=secret', '/logIn/reset-password'],
  ['/Uploads/QRcodes/secret.png', '/Uploads/QRcodes/'],
])('%s is logged as %s', (url, path) => {
  expect(describeRequest({ method: 'GET', url, ip: '::1' })).toEqual({
    method: 'GET',
    path,
    ip: '::1',
  });
});
