import { LIMITS } from './limits';
import { formatNumber } from './numbers';
import { t } from './translate';

/** Every kind of post. */
export const BLOG_TYPES = ['content', 'file', 'images', 'link'] as const;
export type BlogType = (typeof BLOG_TYPES)[number];

/** The shapes in which an images post is drawn: 1:1 and 2:3. */
export const IMAGE_SIZES = ['square', 'sixByNine'] as const;
export type ImageSize = (typeof IMAGE_SIZES)[number];

/** What the blog forms and the server say. Where the edit form has its own words, they are in `edit`. */
export const BLOG_MESSAGES = {
  typeRequired: (): string => t('Blog type is required'),
  typeInvalid: (): string => t('Invalid blog type selected'),
  titleRequired: (): string => t('Blog title is required'),
  titleTooLong: (): string =>
    t('Title must be {most} characters or less', { most: LIMITS.blogTitleLength }),
  descriptionRequired: (): string => t('Blog description is required'),
  descriptionTooLong: (): string =>
    t('Description must be {most} characters or less', { most: LIMITS.blogDescriptionLength }),
  contentRequired: (): string => t('Content is required for Content Blog'),
  contentTooLong: (): string =>
    t('Content must be {most} characters or less', {
      most: formatNumber(LIMITS.blogContentLength),
    }),
  linkRequired: (): string => t('A valid URL is required for Link Blog'),
  linkInvalid: (): string => t('Must be a valid URL'),
  linkTooLong: (): string =>
    t('Link must be {most} characters or less', { most: LIMITS.linkLength }),
  fileRequired: (): string => t('A file is required for File Blog'),
  fileEmpty: (): string => t('The file is empty.'),
  fileTooLarge: (): string =>
    t('The file is larger than {megabytes} MB.', { megabytes: LIMITS.blogFileBytes / 2 ** 20 }),
  imageSizeInvalid: (): string => t('Select a valid image size'),
  imagesRequired: (): string => t('At least one image is required for Images Blog'),
  tooManyImages: (): string => t('Maximum 10 images allowed'),
  tooManyImagesPicked: (): string => t('You can upload a maximum of 10 images.'),
  created: (): string => t('Blog created successfully!'),
  updated: (): string => t('Blog updated!'),
  deleted: (): string => t('Blog deleted successfully!'),
  edit: {
    titleRequired: (): string => t('Title is required'),
    descriptionRequired: (): string => t('Description is required'),
    contentRequired: (): string => t('Content is required'),
    linkRequired: (): string => t('Link is required'),
    linkInvalid: (): string => t('Invalid URL format'),
    fileRequired: (): string => t('File is required'),
    imageSizeInvalid: (): string => t('Image size is required'),
    tooManyImagesPicked: (): string => t('Max 10 images allowed'),
  },
} as const;
