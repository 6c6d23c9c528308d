import { samplePost } from '@foyer-club/shared/internal/samples';
import { renderPage } from '@foyer-club/shared/testing';
import { screen } from '@testing-library/react';
import { PostCard } from './post-card';

const FAMILY = '👨‍👩‍👧';
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

function show(fields: object) {
  const card = <PostCard post={samplePost(fields)} onEdit={jest.fn()} onDelete={jest.fn()} />;
  renderPage(card, { role: 'member' });
}

test.each([
  [{ text: 'x'.repeat(150) }, 'x'.repeat(150)],
  [{ text: `${'x'.repeat(149)}${FAMILY}!` }, `${'x'.repeat(149)}${FAMILY}...`],
  [{ text: '<b>as typed</b>' }, '<b>as typed</b>'],
  [{ blogType: 'file' }, 'File data missing.'],
  [{ blogType: 'images', images: ['/a.png', '/b.png'] }, '1 / 2'],
  [{ blogType: 'images' }, 'No images found.'],
  [{ blogType: 'link' }, 'Link is missing.'],
  [{ blogType: 'video' }, 'Unknown blog type.'],
  [{ createdAt: hoursAgo(-1) }, 'just now'],
  [{ createdAt: hoursAgo(50) }, '2 days ago'],
  [{ createdAt: undefined }, 'Date unavailable'],
])('a card describes its post (%#)', (fields, text) => {
  show(fields);
  expect(screen.getByText(text)).toBeVisible();
});

test.each([
  [{ blogType: 'file', files: ['/uploads/x'] }, 'Download File', '/uploads/x'],
  [{ blogType: 'link', link: 'https://example.com/' }, 'Open Link', 'https://example.com/'],
])('a card leads to its file or link (%#)', (fields, text, href) => {
  show(fields);
  expect(screen.getByText(text)).toHaveAttribute('href', href);
});
