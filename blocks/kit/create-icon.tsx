import type { IconNode, LucideProps } from 'lucide-react';
import { createElement } from 'react';

/** Draws one of Lucide's icons in the storefront's build, in place of Lucide's own, much larger component. */
export default function createIcon(shapes: IconNode) {
  return function Icon({ size = 24, ...rest }: LucideProps) {
    return (
      <svg
        width={size}
        height={size}
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        strokeWidth={2}
        strokeLinecap="round"
        strokeLinejoin="round"
        aria-hidden={!rest['aria-label']}
        {...rest}
      >
        {shapes.map(([tag, attributes], index) => createElement(tag, { ...attributes, key: index }))}
      </svg>
    );
  };
}
