import { LIMITS, t } from '@foyer-club/shared/rules';
import { MEGABYTE } from '../../core/http/multipart';
import { defineRefusals } from '../../core/refusals/define-refusals';

export const { reason, refuse } = defineRefusals({
  record_file_too_large: [
    413,
    () =>
      t('The file is larger than {megabytes} MB.', { megabytes: LIMITS.blogFileBytes / MEGABYTE }),
  ],
  record_fields_not_json: [400, () => t('Send the record’s fields as a JSON object.')],
  module_files_full: [
    413,
    ({ gigabytes }: { gigabytes: number }) =>
      t('There is no room for this file: a module can store at most {gigabytes} GB of them.', {
        gigabytes,
      }),
  ],
  own_files_full: [
    413,
    ({ megabytes }: { megabytes: number }) =>
      t('There is no room for this file: each person can store at most {megabytes} MB here.', {
        megabytes,
      }),
  ],
  file_link_expired: [403, () => t('This link no longer works. Reload the page to get a new one.')],
});
