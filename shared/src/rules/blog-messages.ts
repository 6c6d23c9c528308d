import { LIMITS } from './limits';

/** Every kind of post. */
export const BLOG_TYPES = ['content', 'file', 'images', 'link'] as const;
export type BlogType = (typeof BLOG_TYPES)[number];

/** The shapes in which an images post is drawn: 1:1 and 2:3. */
export const IMAGE_SIZES = ['square', 'sixByNine'] as const;
export type ImageSize = (typeof IMAGE_SIZES)[number];

/** What the blog forms and the server say. Where the edit form has its own words, they are in `edit`. */
export const BLOG_MESSAGES = {
  typeRequired: 'Blog type is required',
  typeInvalid: 'Invalid blog type selected',
  titleRequired: 'Blog title is required',
  titleTooLong: `Title must be ${LIMITS.blogTitleLength} characters or less`,
  descriptionRequired: 'Blog description is required',
  descriptionTooLong: `Description must be ${LIMITS.blogDescriptionLength} characters or less`,
  contentRequired: 'Content is required for Content Blog',
  contentTooLong: `Content must be ${LIMITS.blogContentLength.toLocaleString('en-US')} characters or less`,
  linkRequired: 'A valid URL is required for Link Blog',
  linkInvalid: 'Must be a valid URL',
  linkTooLong: `Link must be ${LIMITS.linkLength} characters or less`,
  fileRequired: 'A file is required for File Blog',
  fileEmpty: 'The file is empty.',
  fileTooLarge: `The file is larger than ${LIMITS.blogFileBytes / 2 ** 20} MB.`,
  imageSizeInvalid: 'Select a valid image size',
  imagesRequired: 'At least one image is required for Images Blog',
  tooManyImages: 'Maximum 10 images allowed',
  tooManyImagesPicked: 'You can upload a maximum of 10 images.',
  created: 'Blog created successfully!',
  updated: 'Blog updated!',
  deleted: 'Blog deleted successfully!',
  edit: {
    titleRequired: 'Title is required',
    descriptionRequired: 'Description is required',
    contentRequired: 'Content is required',
    linkRequired: 'Link is required',
    linkInvalid: 'Invalid URL format',
    fileRequired: 'File is required',
    imageSizeInvalid: 'Image size is required',
    tooManyImagesPicked: 'Max 10 images allowed',
  },
} as const;
