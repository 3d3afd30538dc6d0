import { ZoomIn, ZoomOut } from 'lucide-react';
import { useRef, useState, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../../i18n';
import type { PumpParts } from '../../../services/contract/catalogue/pump-parts';
import { IconButton } from '../ui/button';
import { cssVariables } from '../theme/css-variables';
import { Picture } from '../media/picture';
import { balloonShifts } from './balloon-shifts';
import * as css from './drawing.css';
import type { Highlight } from './use-highlight';
import type { Position } from './positions';

export const DRAWING_RATIO = 15 / 8;
const [MIN_ZOOM, MAX_ZOOM, ZOOM_STEP] = [1, 3, 0.5];
/** The drawing's width on the narrowest phone. Balloons that are clear of each other there are so on any other. */
const PHONE_WIDTH = 296;

export const placed = ({ x, y }: { x: number; y: number }) => ({ left: `${x}%`, top: `${y}%` });

/** Pans the drawing on a mouse drag. Touch needs no help, because the browser scrolls it. */
function panByMouse({ currentTarget, pointerType, buttons, movementX, movementY }: PointerEvent) {
  if (pointerType === 'mouse' && buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
}

interface DrawingProps {
  drawing: PumpParts['drawing'];
  pumpName: string;
  positions: readonly Position[];
  highlight: Highlight;
}

/** The exploded view. A hotspot whose position has no part on sale keeps its number, and does nothing. */
export function Drawing({ drawing: { image, hotspots }, pumpName, positions, highlight }: DrawingProps) {
  const t = useText();
  const viewport = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(MIN_ZOOM);
  const highlighted = positions.find(({ key }) => key === highlight.key)?.number;

  const width = PHONE_WIDTH * zoom;
  const shifts = balloonShifts(hotspots, { width, height: width / DRAWING_RATIO });
  const placeOf = (hotspot: { x: number; y: number }, index: number) => ({
    ...placed(hotspot),
    ...cssVariables({ '--phone-shift': `${shifts[index] ?? 0}px` }),
  });

  /** Centres on the highlighted part, or else keeps the middle of the view where it is. */
  function zoomBy(step: number) {
    const view = viewport.current;
    if (!view) return;
    const target = hotspots.find(({ position }) => position === highlighted);
    const x = target ? target.x / 100 : (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
    const y = target ? target.y / 100 : (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
    flushSync(() => setZoom(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, zoom + step))));
    view.scrollTo(x * view.scrollWidth - view.clientWidth / 2, y * view.scrollHeight - view.clientHeight / 2);
  }

  const zoomButton = (step: number, limit: number) =>
    ({
      variant: 'secondary',
      size: 'sm',
      'aria-disabled': zoom === limit,
      onClick: () => zoomBy(step),
    }) as const;

  return (
    <div className={css.drawing}>
      <div ref={viewport} className={css.viewport} data-zoomed={zoom > MIN_ZOOM} onPointerMove={panByMouse}>
        <div className={css.sheet} style={cssVariables({ '--zoom': zoom })}>
          <Picture
            src={image}
            alt={t('diagram.drawingOf', { pump: pumpName })}
            ratio={DRAWING_RATIO}
            fit="natural"
            className={css.picture}
          />
          {hotspots.map(
            (hotspot, index) =>
              shifts[index] !== 0 && (
                <span key={index} className={css.leader} style={placeOf(hotspot, index)} />
              ),
          )}
          {hotspots.map((hotspot, index) => {
            const rows = positions.filter(({ number }) => number === hotspot.position);
            const [position] = rows;
            return position ? (
              <button
                key={index}
                type="button"
                aria-label={`${position.number} ${rows.map(({ part }) => part.productName).join(', ')}`}
                aria-current={position.number === highlighted}
                className={css.hotspot}
                style={placeOf(hotspot, index)}
                {...highlight.handlersFor(position.key)}
              >
                {position.number}
              </button>
            ) : (
              <span
                key={index}
                title={t('diagram.notSold')}
                className={css.idleHotspot}
                style={placeOf(hotspot, index)}
              >
                {hotspot.position}
              </span>
            );
          })}
        </div>
      </div>
      <div className={css.zoom}>
        <IconButton icon={ZoomOut} label={t('diagram.zoomOut')} {...zoomButton(-ZOOM_STEP, MIN_ZOOM)} />
        <IconButton icon={ZoomIn} label={t('diagram.zoomIn')} {...zoomButton(ZOOM_STEP, MAX_ZOOM)} />
      </div>
    </div>
  );
}
