import { IMAGE_MESSAGES } from '@foyer-club/shared/internal/rules';
import { defineRefusals } from './define-refusals';
import { anyOf, counted, grouped, tooMany } from './english';

type Most = { most: number };
type Formats = { allowed: readonly string[] };

const askForPicture = ({ allowed }: Formats): string =>
  `Upload a ${anyOf(allowed.map((format) => format.toUpperCase()))} image.`;

export const { reason, refuse } = defineRefusals({
  // Any request
  not_signed_in: [401, 'Please log in to continue.'],
  not_allowed: [403, 'You do not have permission to do this.'],
  route_not_found: [
    404,
    ({ method, path }: { method: string; path: string }) => `There is no ${method} ${path}.`,
  ],
  // In the words of the field's schema.
  invalid: [400, ({ detail }: { detail: string }) => detail],
  // In Fastify's words, and with its status.
  malformed_request: [400, ({ detail }: { detail: string }) => detail],
  body_too_large: [413, 'The request body is larger than 1 MB.'],
  body_too_many_values: [
    413,
    ({ most }: Most) => `The request body holds more than ${grouped(most)} values.`,
  ],
  body_not_json: [415, 'Send the body as application/json.'],
  nul_in_text: [400, 'Text cannot hold a NUL character.'],
  already_done: [409, 'This was saved by an earlier try, so there is no need to send it again.'],
  too_many_changes: [429, tooMany('changes')],
  server_error: [500, 'Something went wrong on the server. Please try again.'],

  // Edits
  edit_clash: [409, 'Somebody else has changed the same thing. Choose which change to keep.'],
  edit_has_consequences: [
    409,
    'This change affects other people. Agree to that, and send it again.',
  ],
  edit_does_not_fit: [
    409,
    ({ detail }: { detail: string }) =>
      `Somebody else has saved changes meanwhile, and yours do not fit with them. ${detail}.`,
  ],

  // What a change to the club's settings will do
  will_shift_clock_times: [
    409,
    (shift: { events: number; tickets: number; title: string; from: string; to: string }) =>
      `The time shown will change for ${counted(shift.events, 'coming event')}, with ${counted(shift.tickets, 'ticket')} issued: “${shift.title}” will read ${shift.to} instead of ${shift.from}. Nobody is mailed. If the old times were right, edit each event afterwards, which tells its holders.`,
  ],
  will_keep_currency: [
    409,
    ({ events, currency }: { events: number; currency: string }) =>
      `The old currency stays on ${counted(events, 'coming event')} with a price. One that has no tickets changes to ${currency} when you give it a new price.`,
  ],

  // Outages
  database_out: [503, 'The database is not answering. Please try again in a moment.'],
  too_busy_for_slow_work: [
    503,
    'This takes long to process, and other people are using the site. Try again in a few minutes, or make it smaller.',
  ],
  database_busy: [503, 'The database is busy. Please try again in a moment.'],
  server_busy: [503, 'Many people are here at once. Please try again in a moment.'],
  database_disk_full: [
    503,
    'The database’s disk is full. Please tell an admin, and try again later.',
  ],
  outcome_unknown: [
    503,
    'The database stopped answering while saving, so this may or may not have been saved. Check before you send it again.',
  ],
  disk_full: [503, 'The server’s disk is full. Please tell an admin, and try again later.'],
  disk_failing: [
    503,
    'The server’s disk is full or cannot be written to. Please tell an admin, and try again later.',
  ],
  storage_silent: [503, 'File storage is not answering.'],
  storage_unavailable: [
    503,
    ({ detail }: { detail: string }) =>
      `The file storage is unavailable (${detail}). Try again shortly.`,
  ],

  // Forms and files
  form_broken: [400, 'The form was cut short or is not valid multipart data.'],
  form_text_too_large: [
    413,
    ({ megabytes }: { megabytes: number }) => `The form’s text is larger than ${megabytes} MB.`,
  ],
  form_too_many_files: [413, ({ most }: Most) => `Send at most ${counted(most, 'file')}.`],
  form_too_many_fields: [413, ({ most }: Most) => `Send at most ${most} fields.`],
  file_empty: [400, 'The file is empty.'],
  file_not_found: [404, 'File not found.'],

  // Pictures
  image_too_large: [413, IMAGE_MESSAGES.tooLarge()],
  image_damaged: [400, 'The image is damaged or incomplete. Save it again and retry.'],
  image_not_an_image: [
    415,
    (formats: Formats) => `This file is not an image. ${askForPicture(formats)}`,
  ],
  image_wrong_format: [
    415,
    (formats: Formats & { found: string }) =>
      `This file is in ${formats.found.toUpperCase()} format. ${askForPicture(formats)}`,
  ],
  image_too_many_pixels: [
    413,
    ({ megapixels, most }: Most & { megapixels: number }) =>
      `The image has ${megapixels} megapixels. The limit is ${most} megapixels.`,
  ],
  image_too_many_frames: [
    413,
    ({ most }: Most) => `The image has more than ${grouped(most)} frames.`,
  ],
  image_too_much_memory: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      `The image needs more than ${megabytes} MB of memory to open. Make it smaller, or save it as a JPEG that is not progressive.`,
  ],
  image_too_costly: [413, 'The image takes too much time or memory to convert. Make it smaller.'],

  // Rich text
  content_too_deep: [
    400,
    ({ most }: Most) =>
      `The content nests HTML more than ${grouped(most)} deep. Look for tags that are never closed.`,
  ],
  content_markdown_too_deep: [
    400,
    ({ most }: Most) =>
      `The content nests quotes, lists, links or emphasis more than ${most} deep. Look for long runs of symbols such as > or *.`,
  ],
  content_too_intricate: [
    400,
    'The content is too intricate to format. Look for very deep nesting, or long runs of symbols such as * or [.',
  ],

  // Mail
  mailing_over: [404, 'This mailing has been sent or stopped.'],
  too_much_mail: [429, tooMany('changes that send mail')],
  mail_not_waiting: [404, 'This mail is being sent, or has been sent or discarded.'],
});
