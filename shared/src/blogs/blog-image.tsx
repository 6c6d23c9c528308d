import type { ComponentProps, ReactNode } from 'react';

const WIDTHS = [480, 960, 1600];

interface BlogImageProps extends Omit<ComponentProps<'img'>, 'src' | 'srcSet'> {
  /** One of a post's `images`. */
  path: string;
  alt: string;
  /** How wide the picture is drawn, as for an `img`. */
  sizes: string;
}

/** A post's picture at the width that the screen needs. It loads lazily unless told otherwise. */
export function BlogImage({ path, ...rest }: BlogImageProps): ReactNode {
  return (
    <img
      loading="lazy"
      {...rest}
      srcSet={WIDTHS.map((width) => `${path}?w=${width} ${width}w`).join(', ')}
      src={`${path}?w=960`}
    />
  );
}
