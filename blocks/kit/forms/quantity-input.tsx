import { Minus, Plus } from 'lucide-react';
import { useId, useImperativeHandle, useState, type KeyboardEvent, type Ref } from 'react';
import { useIntl } from 'react-intl';
import { useText } from '../../../i18n';
import { readTypedNumber } from '../../../i18n/typed-number';
import { cx } from '../theme/class-names';
import * as css from './quantity-input.css';

interface QuantityInputProps {
  value: number;
  /** Receives only whole numbers within the limits. */
  onChange: (value: number) => void;
  min?: number;
  max?: number;
  /** The size of a pack. A typed number is rounded up to whole packs, and `min` must be one. */
  step?: number;
  /** The reason for the `min` limit, when the reason is not the smallest order. */
  minReason?: string;
  /** The reason for the `max` limit, when the reason is not the stock. */
  maxReason?: string;
  /** Leaves out the two buttons, for a row of a table. The arrow keys still step. */
  compact?: boolean;
  /** Called on Enter, unless the typed number had to be corrected. */
  onEnter?: (value: number) => void;
  /** Lets a button beside the field do what Enter does. */
  ref?: Ref<{ enter: () => void }>;
  label?: string;
  disabled?: boolean;
  className?: string;
}

/** A typed number is applied on Enter or on blur. An invalid one is corrected, and the reason is shown. */
export function QuantityInput(props: QuantityInputProps) {
  const { value, onChange, min = 1, max = 99_999, step: pack = 1, disabled } = props;
  const t = useText();
  const { locale } = useIntl();
  const reasonId = useId();
  const [draft, setDraft] = useState<string>();
  const [refused, setRefused] = useState<{ wanted: number | undefined; given: number }>();

  const entered = draft?.trim() ? readTypedNumber(draft, locale, { whole: true }) : value;

  // A step up from a broken pack only fills it.
  const stepped = (from: number, step: number) => from + step - (step > 0 ? from % pack : 0);

  /** `wanted` is undefined when the text is no whole number. */
  function commit(wanted: number | undefined) {
    const given = Math.max(min, Math.min(max - (max % pack), Math.ceil((wanted ?? value) / pack) * pack));
    setDraft(undefined);
    setRefused(given === wanted ? undefined : { wanted, given });
    if (given !== value) onChange(given);
    return given;
  }

  function enter() {
    const given = commit(entered);
    if (given === entered) props.onEnter?.(given);
  }
  useImperativeHandle(props.ref, () => ({ enter }));

  function onKeyDown(event: KeyboardEvent) {
    const steps: Record<string, number> = { Enter: 0, ArrowUp: pack, ArrowDown: -pack };
    const step = steps[event.key];
    if (step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step !== 0) commit(entered === undefined ? undefined : stepped(entered, step));
    else if (!event.repeat) enter();
  }

  function reason() {
    if (refused?.given !== value) return '';
    if (refused.wanted === undefined) return t('kit.quantity.whole');
    if (refused.wanted > max) return props.maxReason ?? t('kit.quantity.most', { max });
    if (refused.wanted < min) return props.minReason ?? t('kit.quantity.least', { min });
    return t('kit.quantity.packs', { pack });
  }

  const stepBy = (step: number) =>
    ({ type: 'button', className: css.step, disabled, onClick: () => commit(stepped(value, step)) }) as const;

  return (
    <div className={cx(css.quantity, props.className)}>
      <div className={cx(css.stepper, props.compact && css.compact)}>
        {!props.compact && (
          <button {...stepBy(-pack)} aria-label={t('kit.quantity.decrease')} aria-disabled={value <= min}>
            <Minus size={16} />
          </button>
        )}
        <input
          role="spinbutton"
          inputMode="numeric"
          autoComplete="off"
          aria-label={props.label ?? t('kit.quantity')}
          aria-valuenow={value}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-describedby={reasonId}
          className={css.input}
          disabled={disabled}
          value={draft ?? value}
          onChange={(event) => setDraft(event.target.value)}
          onBlur={() => draft !== undefined && commit(entered)}
          onKeyDown={onKeyDown}
        />
        {!props.compact && (
          <button
            {...stepBy(pack)}
            aria-label={t('kit.quantity.increase')}
            aria-disabled={value + pack > max}
          >
            <Plus size={16} />
          </button>
        )}
      </div>
      <span id={reasonId} aria-live="polite" className={css.reason}>
        {reason()}
      </span>
    </div>
  );
}
