import { request } from './request';

test('a path parameter cannot reach another route', () => {
  expect(request('GET /events/{id}', { path: { id: '../user/count?q=#' } })).toEqual({
    method: 'GET',
    url: '/events/..%2Fuser%2Fcount%3Fq%3D%23',
  });
});

test('a form repeats a list, keeps empty text, and leaves out what is absent', () => {
  const { body } = request('POST /blogs/update/{id}', {
    path: { id: 'p1' },
    form: { link: '', file: null, title: undefined, existingImages: ['a.png', 'b.png'] },
  });
  expect([...body]).toEqual([
    ['link', ''],
    ['existingImages', 'a.png'],
    ['existingImages', 'b.png'],
  ]);
});
