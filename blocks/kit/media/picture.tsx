import { useState, type CSSProperties } from 'react';
import { isUploadedPicture, srcSetOf } from '../../../services/contract/people/picture-widths';
import { cx } from '../theme/class-names';
import * as css from './picture.css';
import { useMediaUrl } from './use-media-url';
import { VoluteMark } from '../ui/volute-mark';

interface PictureProps {
  src: string | undefined;
  /** Use "" when the text beside the picture already describes it. */
  alt: string;
  /** Width over height of the space that is reserved. A height from `className` or `style` overrides it. */
  ratio?: number;
  /** `natural` holds the reserved space until the picture has loaded, then takes the picture's own shape. */
  fit?: 'cover' | 'contain' | 'natural';
  /** For a picture in the first screenful: it loads at once, ahead of the others. */
  priority?: boolean;
  className?: string;
  style?: CSSProperties;
}

/** `auto` picks by the drawn width, but only for a lazy picture whose box does not depend on its shape. */
const responsive = (url: string, hasOwnBox: boolean) => ({
  sizes: hasOwnBox ? 'auto, 100vw' : '100vw',
  srcSet: srcSetOf(url),
});

/** Fills the width that it is given. A blank or broken address shows a placeholder. */
export function Picture({
  src = '',
  alt,
  ratio = 1,
  fit = 'cover',
  priority,
  className,
  style,
}: PictureProps) {
  const url = useMediaUrl()(src);
  const [brokenUrl, setBrokenUrl] = useState('');
  const isMissing = !url || url === brokenUrl;
  const isNatural = fit === 'natural' && !isMissing;
  const isLazyAndFitted = !priority && !isNatural;

  return (
    <span
      className={cx(css.frame, isLazyAndFitted && css.skippedWhenFar, className)}
      style={{ aspectRatio: isNatural ? undefined : String(ratio), ...style }}
    >
      {isMissing ? (
        <span className={css.fallback} {...(alt && { role: 'img', 'aria-label': alt })}>
          <VoluteMark className={css.mark} />
        </span>
      ) : (
        <img
          loading={priority ? 'eager' : 'lazy'}
          fetchPriority={priority ? 'high' : undefined}
          decoding="async"
          {...(isUploadedPicture(src) && responsive(url, isLazyAndFitted))}
          src={url}
          alt={alt}
          className={fit === 'natural' ? css.natural : css.fitted[fit]}
          style={isNatural ? { aspectRatio: `auto ${ratio}` } : undefined}
          onError={() => setBrokenUrl(url)}
        />
      )}
    </span>
  );
}
