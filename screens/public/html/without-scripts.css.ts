import { globalStyle, style } from '@vanilla-extract/css';
import { stage } from '../../../blocks/kit/parts/parts-view.css';

globalStyle('body', { margin: 0 });

export const formLink = style({ justifySelf: 'start', alignSelf: 'start' });

// A parts drawing has lost the preview beside it.
globalStyle(`body ${stage}`, { gridTemplateColumns: 'minmax(0, 1fr)' });
