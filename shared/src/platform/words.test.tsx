import { fireEvent, screen } from '@testing-library/react';
import { Carousel } from '../blogs/carousel';
import { Form, SubmitButton, TextField, yup } from '../forms';
import { ENGLISH, languageOf, speak } from '../rules/language';
import { renderPage } from '../testing';
import { InEnglishContext } from './words';

const ARABIC = languageOf('ar', 'latn', {
  'Next image': 'الصورة التالية',
  'This is not valid': 'القيمة غير صالحة',
});

const schema = yup.object({ code: yup.string().matches(/\d/) });

beforeEach(() => speak(() => ARABIC));
afterEach(() => speak(() => ENGLISH));

test.each([
  ['with a catalog', false, 'الصورة التالية', 'القيمة غير صالحة', 'ArrowLeft'],
  ['with none', true, 'Next image', 'This is not valid', 'ArrowRight'],
])('on an Arabic page, the kit follows a module %s', async (_, inEnglish, next, invalid, key) => {
  const { user } = renderPage(
    <InEnglishContext value={inEnglish}>
      <Carousel images={['/a', '/b', '/c']} label="Photos" />
      <Form initialValues={{ code: 'x' }} schema={schema} onSubmit={() => {}}>
        <TextField name="code" label="Code" inputMode="numeric" />
        <SubmitButton>Send</SubmitButton>
      </Form>
    </InEnglishContext>,
  );

  fireEvent.keyDown(screen.getByRole('button', { name: next }), { key });
  expect(screen.getByRole('img')).toHaveAttribute('src', '/b?w=960');

  await user.click(screen.getByRole('button', { name: 'Send' }));
  expect(await screen.findByText(invalid)).toBeVisible();
  expect(screen.getByLabelText('Code')).toHaveAttribute('dir', 'ltr');
});
