import { IMAGE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { formatList, formatNumber, plural, t } from '@foyer-club/shared/rules';
import { defineRefusals } from './define-refusals';
import { tooMany } from './too-many';

type Most = { most: number };
type Formats = { allowed: readonly string[] };

const askForPicture = ({ allowed }: Formats): string =>
  t('Upload a {formats} image.', {
    formats: formatList(
      allowed.map((format) => format.toUpperCase()),
      'or',
    ),
  });

export const { reason, refuse } = defineRefusals({
  // Any request
  not_signed_in: [401, () => t('Please log in to continue.')],
  not_allowed: [403, () => t('You do not have permission to do this.')],
  route_not_found: [
    404,
    ({ method, path }: { method: string; path: string }) =>
      t('There is no {method} {path}.', { method, path }),
  ],
  // In the words of the field's schema.
  invalid: [400, ({ detail }: { detail: string }) => detail],
  // In Fastify's words, and with its status.
  malformed_request: [
    400,
    ({ detail }: { detail: string }) =>
      t('{detail}', { detail, context: 'why a request cannot be read' }),
  ],
  body_too_large: [413, () => t('The request body is larger than 1 MB.')],
  body_too_many_values: [
    413,
    ({ most }: Most) =>
      t('The request body holds more than {most} values.', { most: formatNumber(most) }),
  ],
  body_not_json: [415, () => t('Send the body as application/json.')],
  nul_in_text: [400, () => t('Text cannot hold a NUL character.')],
  already_done: [
    409,
    () => t('This was saved by an earlier try, so there is no need to send it again.'),
  ],
  too_many_changes: [429, tooMany(() => t('Too many changes.'))],
  server_error: [500, () => t('Something went wrong on the server. Please try again.')],

  // Live updates
  live_path_unknown: [404, () => t('This path cannot be watched.')],
  live_too_many_streams: [
    429,
    ({ most }: Most) =>
      t('Too many of your pages are open. The limit is {most}.', { most: formatNumber(most) }),
  ],

  // Edits
  edit_clash: [
    409,
    () => t('Somebody else has changed the same thing. Choose which change to keep.'),
  ],
  edit_has_consequences: [
    409,
    () => t('This change affects other people. Agree to that, and send it again.'),
  ],
  edit_does_not_fit: [
    409,
    ({ detail }: { detail: string }) =>
      t('Somebody else has saved changes meanwhile, and yours do not fit with them. {detail}.', {
        detail,
      }),
  ],

  // What a change to the club's settings will do
  will_shift_clock_times: [
    409,
    (shift: { events: number; tickets: number; title: string; from: string; to: string }) =>
      t(
        'The time shown will change for {events}, with {tickets} issued: “{title}” will read {to} instead of {from}. Nobody is mailed. If the old times were right, edit each event afterwards, which tells its holders.',
        {
          ...shift,
          events: plural(shift.events, '{count} coming event', '{count} coming events'),
          tickets: plural(shift.tickets, '{count} ticket', '{count} tickets', {
            context: 'after a preposition',
          }),
        },
      ),
  ],
  will_keep_currency: [
    409,
    ({ events, currency }: { events: number; currency: string }) =>
      plural(
        events,
        'The old currency stays on {count} coming event with a price. One that has no tickets changes to {currency} when you give it a new price.',
        'The old currency stays on {count} coming events with a price. One that has no tickets changes to {currency} when you give it a new price.',
        { currency },
      ),
  ],

  // Outages
  database_out: [503, () => t('The database is not answering. Please try again in a moment.')],
  too_busy_for_slow_work: [
    503,
    () =>
      t(
        'This takes long to process, and other people are using the site. Try again in a few minutes, or make it smaller.',
      ),
  ],
  database_busy: [503, () => t('The database is busy. Please try again in a moment.')],
  server_busy: [503, () => t('Many people are here at once. Please try again in a moment.')],
  database_disk_full: [
    503,
    () => t('The database’s disk is full. Please tell an admin, and try again later.'),
  ],
  outcome_unknown: [
    503,
    () =>
      t(
        'The database stopped answering while saving, so this may or may not have been saved. Check before you send it again.',
      ),
  ],
  disk_full: [
    503,
    () => t('The server’s disk is full. Please tell an admin, and try again later.'),
  ],
  disk_failing: [
    503,
    () =>
      t(
        'The server’s disk is full or cannot be written to. Please tell an admin, and try again later.',
      ),
  ],
  storage_silent: [503, () => t('File storage is not answering.')],
  storage_unavailable: [
    503,
    ({ detail }: { detail: string }) =>
      t('The file storage is unavailable ({detail}). Try again shortly.', { detail }),
  ],

  // Forms and files
  form_broken: [400, () => t('The form was cut short or is not valid multipart data.')],
  form_text_too_large: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t('The form’s text is larger than {megabytes} MB.', { megabytes }),
  ],
  form_too_many_files: [
    413,
    ({ most }: Most) => plural(most, 'Send at most {count} file.', 'Send at most {count} files.'),
  ],
  form_too_many_fields: [413, ({ most }: Most) => t('Send at most {most} fields.', { most })],
  file_empty: [400, () => t('The file is empty.')],
  file_not_found: [404, () => t('File not found.')],

  // Pictures
  image_too_large: [413, IMAGE_MESSAGES.tooLarge],
  image_damaged: [400, () => t('The image is damaged or incomplete. Save it again and retry.')],
  image_not_an_image: [
    415,
    (formats: Formats) => `${t('This file is not an image.')} ${askForPicture(formats)}`,
  ],
  image_wrong_format: [
    415,
    (formats: Formats & { found: string }) =>
      `${t('This file is in {format} format.', { format: formats.found.toUpperCase() })} ${askForPicture(formats)}`,
  ],
  image_too_many_pixels: [
    413,
    ({ megapixels, most }: Most & { megapixels: number }) =>
      t('The image has {megapixels} megapixels. The limit is {most} megapixels.', {
        megapixels,
        most,
      }),
  ],
  image_too_many_frames: [
    413,
    ({ most }: Most) => t('The image has more than {most} frames.', { most: formatNumber(most) }),
  ],
  image_too_much_memory: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t(
        'The image needs more than {megabytes} MB of memory to open. Make it smaller, or save it as a JPEG that is not progressive.',
        { megabytes },
      ),
  ],
  image_too_costly: [
    413,
    () => t('The image takes too much time or memory to convert. Make it smaller.'),
  ],

  // Rich text
  content_too_deep: [
    400,
    ({ most }: Most) =>
      t('The content nests HTML more than {most} deep. Look for tags that are never closed.', {
        most: formatNumber(most),
      }),
  ],
  content_markdown_too_deep: [
    400,
    ({ most }: Most) =>
      t(
        'The content nests quotes, lists, links or emphasis more than {most} deep. Look for long runs of symbols such as > or *.',
        { most },
      ),
  ],
  content_too_intricate: [
    400,
    () =>
      t(
        'The content is too intricate to format. Look for very deep nesting, or long runs of symbols such as * or [.',
      ),
  ],

  // Mail
  mailing_over: [404, () => t('This mailing has been sent or stopped.')],
  too_much_mail: [429, tooMany(() => t('Too many changes that send mail.'))],
  mail_not_waiting: [404, () => t('This mail is being sent, or has been sent or discarded.')],
});
