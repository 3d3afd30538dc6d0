import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Anchor, type AnchorProps } from './anchor';
import { busyProps } from './busy-props';
import * as css from './button.css';
import { cx } from '../theme/class-names';

interface Look {
  variant?: keyof typeof css.variant;
  size?: keyof typeof css.size;
  icon?: LucideIcon;
  fullWidth?: boolean;
}

const ICON_SIZES = { sm: 16, md: 18, lg: 20 };

/** For an element that must look like a button but cannot be one, such as the label of a file input. */
export const buttonClass = ({ variant = 'primary', size = 'md', fullWidth }: Look = {}): string =>
  cx(css.button, css.variant[variant], css.size[size], fullWidth && css.fullWidth);

interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

function BareButton({ icon: Icon, size = 'md', busy, onClick, children, ...props }: ButtonProps) {
  return (
    <button type="button" {...busyProps(busy, onClick)} {...props}>
      {busy ? <span className={css.spinner} /> : Icon && <Icon size={ICON_SIZES[size]} />}
      {children}
    </button>
  );
}

export function Button({ variant, fullWidth, className, ...props }: ButtonProps) {
  return (
    <BareButton className={cx(buttonClass({ variant, size: props.size, fullWidth }), className)} {...props} />
  );
}

type IconButtonProps = Omit<ButtonProps, 'children' | 'fullWidth'> & { icon: LucideIcon; label: string };

export function IconButton({ label, variant = 'ghost', size = 'md', className, ...props }: IconButtonProps) {
  const look = cx(css.button, css.variant[variant], css.square[size], className);
  return <BareButton aria-label={label} title={label} size={size} className={look} {...props} />;
}

export function ButtonLink(props: Look & AnchorProps) {
  const { variant, size = 'md', icon: Icon, fullWidth, className, children, ...anchor } = props;
  return (
    <Anchor className={cx(buttonClass({ variant, size, fullWidth }), className)} {...anchor}>
      {Icon && <Icon size={ICON_SIZES[size]} />}
      {children}
    </Anchor>
  );
}
