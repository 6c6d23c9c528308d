import { Form, yup } from '@foyer-club/shared/forms';
import { sampleEvent } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { VisibilityFold } from './visibility-fold';

test.each([
  [undefined, /one that nobody can guess/, 'gala-…'],
  [sampleEvent({ slug: 'ball' }), /earlier addresses do not work/, 'ball'],
])('an unlisted event’s address promises only what holds (%#)', (saved, hint, placeholder) => {
  const values = { title: 'Gala', visibility: 'unlisted', audience: 'students', slug: '' };
  renderPage(
    <Form initialValues={values} schema={yup.object()} onSubmit={jest.fn()}>
      <VisibilityFold saved={saved} />
    </Form>,
  );
  expect(screen.getByLabelText('Short Address')).toHaveAccessibleDescription(hint);
  expect(screen.getByLabelText('Short Address')).toHaveAttribute('placeholder', placeholder);
});
