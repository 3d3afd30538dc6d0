import { useState } from 'react';
import { useMediaUrl } from '../../../blocks/kit/media/use-media-url';
import { Anchor } from '../../../blocks/kit/ui/anchor';
import { VoluteMark } from '../../../blocks/kit/ui/volute-mark';
import { paths } from '../../../engine/links/paths';
import { useEnvironment, useSiteText } from '../../../services/client';
import * as css from './header.css';

export function Brand({ className = css.brand }: { className?: string }) {
  const { name } = useSiteText();
  const logo = useMediaUrl()(useEnvironment().settings.logo);
  const [broken, setBroken] = useState(false);
  return (
    <Anchor href={paths.home()} className={className}>
      {logo && !broken ? (
        <img src={logo} alt="" width={40} height={40} className={css.logo} onError={() => setBroken(true)} />
      ) : (
        <VoluteMark className={css.mark} />
      )}
      <span className={css.name}>{name}</span>
    </Anchor>
  );
}
