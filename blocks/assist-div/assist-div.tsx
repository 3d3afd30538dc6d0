import type { BlockProps } from '../../engine';
import type block from './block';

export default function AssistDiv({ content }: BlockProps<typeof block>) {
  return <div style={{ height: content.height, backgroundColor: content.bgColor }} />;
}
