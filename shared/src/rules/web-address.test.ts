import { isWebAddress } from './web-address';

afterEach(() => jest.restoreAllMocks());

test('addresses are checked without URL.canParse, which Safari 16 lacks', () => {
  jest.spyOn(URL, 'canParse').mockImplementation(() => {
    throw new TypeError('URL.canParse is not a function');
  });
  const typed = ['https://club.example/a', 'https://[club', 'javascript:alert(1)'];
  expect(typed.map(isWebAddress)).toEqual([true, false, false]);
});
