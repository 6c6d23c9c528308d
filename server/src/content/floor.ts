import { MINUTE } from '../core/durations';
import type { Floor } from '../core/floor-type';
import { contactDigestMail, queueContactDigest } from './contact/contact-digest';
import { contactMail } from './contact/contact-mail';
import { contactData } from './contact/personal-data';
import { addContactRoutes } from './contact/routes';
import { POST_FILES } from './posts/kept-files';
import { postData } from './posts/personal-data';
import { addBlogRoutes, serveBlogUploads } from './posts/routes';

/** What the club writes, and what visitors write to it. */
export const content: Floor = {
  addApi(api, site) {
    addBlogRoutes(api, site);
    addContactRoutes(api, site);
  },
  serve: serveBlogUploads,
  mails: [contactMail, contactDigestMail],
  jobs: [
    {
      work: queueContactDigest,
      pause: 5 * MINUTE,
      failure: 'The digest of messages could not be queued',
    },
  ],
  personalData: [postData, contactData],
  files: POST_FILES,
};
