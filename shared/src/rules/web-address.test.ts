import { isWebAddress } from './web-address';

test('addresses are checked without URL.canParse, which Safari 16 lacks', () => {
  URL.canParse = undefined;
  const typed = ['https://club.example/a', 'https://[club', 'javascript:alert(1)'];
  expect(typed.map(isWebAddress)).toEqual([true, false, false]);
});
