import type { ViewProps } from '../../engine';
import { BlockFrame } from './block-frame';
import { gridOf, type Card, type CardGridContent } from './card-schemas';
import { CardGrid, PictureCard } from './picture-card';

export function CanvasCard({ card, ratio }: { card: Card; ratio?: number }) {
  return <PictureCard item={card} src={(card.isShow && card.imgData) || undefined} ratio={ratio} />;
}

/** The view of both picture-grid blocks. */
export default function CardGridBlock({ content }: ViewProps<CardGridContent, undefined>) {
  const { columns, cards } = gridOf(content);
  if (cards.length === 0) return null;

  return (
    <BlockFrame content={content}>
      <CardGrid columns={columns} wordy={columns < 4 && cards.some((card) => card.describe)}>
        {cards.map((card) => (
          <CanvasCard key={card.sourceIndex} card={card} ratio={columns < 4 ? 3 / 2 : 5 / 4} />
        ))}
      </CardGrid>
    </BlockFrame>
  );
}
