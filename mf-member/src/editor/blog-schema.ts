import { yup, type Form } from '@foyer-club/shared/forms';
import {
  BLOG_MESSAGES,
  BLOG_TYPES,
  IMAGE_MESSAGES,
  IMAGE_SIZES,
  isWebAddress,
  type BlogType,
} from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import type { ComponentProps } from 'react';
import { countImages, type BlogValues } from './blog-values';

export type BlogSchema = ComponentProps<typeof Form>['schema'];
type Rule = ReturnType<ReturnType<typeof yup.mixed>['nullable']>;

/** The messages that the two forms word differently. */
export type Wording = Record<keyof typeof BLOG_MESSAGES.edit, () => string>;

const fieldNames = (): Record<string, string> => ({
  blogType: t('type'),
  title: t('title'),
  description: t('description'),
  content: t('content'),
  link: t('link'),
  file: t('file'),
  imageSize: t('image size'),
  images: t('images'),
});

function findFileProblem(values: BlogValues, wording: Wording): string | undefined {
  const { file, existingFile } = values;
  if (!file) return existingFile ? undefined : wording.fileRequired();
  if (file.size === 0) return BLOG_MESSAGES.fileEmpty();
  return file.size > LIMITS.blogFileBytes ? BLOG_MESSAGES.fileTooLarge() : undefined;
}

function findImagesProblem(values: BlogValues): string | undefined {
  const count = countImages(values);
  if (count === 0) return BLOG_MESSAGES.imagesRequired();
  if (count > LIMITS.blogImages) return BLOG_MESSAGES.tooManyImages();
  const tooLarge = values.images.find(({ size }) => size > LIMITS.imageBytes);
  return tooLarge && `${tooLarge.name}: ${IMAGE_MESSAGES.tooLarge()}`;
}

function findLinkProblem({ link = '' }: Partial<BlogValues>, wording: Wording): string | undefined {
  const address = link.trim();
  if (!address) return wording.linkRequired();
  if (address.length > LIMITS.linkLength) return BLOG_MESSAGES.linkTooLong();
  return isWebAddress(address) ? undefined : wording.linkInvalid();
}

function findContentProblem(
  { content = '' }: Partial<BlogValues>,
  wording: Wording,
): string | undefined {
  if (!content.trim()) return wording.contentRequired();
  return content.length > LIMITS.blogContentLength ? BLOG_MESSAGES.contentTooLong() : undefined;
}

function findSizeProblem({ imageSize }: BlogValues, wording: Wording): string | undefined {
  return IMAGE_SIZES.some((size) => size === imageSize) ? undefined : wording.imageSizeInvalid();
}

export function blogSchema(wording: Wording): BlogSchema {
  const ruleFor = (
    type: BlogType,
    findProblem: (values: BlogValues, wording: Wording) => string | undefined,
  ): Rule =>
    yup
      .mixed()
      .nullable()
      .test(type, (_, context) => {
        const values = context.parent as BlogValues;
        const message = values.blogType === type && findProblem(values, wording);
        return message ? context.createError({ message }) : true;
      });
  const text = yup.string().trim();

  return yup.object({
    blogType: text
      .required(BLOG_MESSAGES.typeRequired())
      .oneOf(BLOG_TYPES, BLOG_MESSAGES.typeInvalid()),
    title: text
      .required(wording.titleRequired())
      .max(LIMITS.blogTitleLength, BLOG_MESSAGES.titleTooLong()),
    description: text
      .required(wording.descriptionRequired())
      .max(LIMITS.blogDescriptionLength, BLOG_MESSAGES.descriptionTooLong()),
    content: ruleFor('content', findContentProblem),
    link: ruleFor('link', findLinkProblem),
    file: ruleFor('file', findFileProblem),
    imageSize: ruleFor('images', findSizeProblem),
    images: ruleFor('images', findImagesProblem),
  });
}

/** The fields that keep the post from being sent, whether or not they have been visited. */
export function unfinishedFields(schema: BlogSchema, values: BlogValues): string[] {
  const fails = (field: string): boolean => {
    try {
      schema.validateSyncAt(field, values);
      return false;
    } catch {
      return true;
    }
  };
  return Object.entries(fieldNames()).flatMap(([field, name]) => (fails(field) ? [name] : []));
}
