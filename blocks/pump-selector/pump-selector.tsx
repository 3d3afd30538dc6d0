import { Gauge } from 'lucide-react';
import type { BlockProps, ContentOf } from '../../engine';
import { useText } from '../../i18n';
import { useApi } from '../../services/client';
import { request } from '../../services/contract/endpoint';
import { selectPumps } from './contract';
import { BlockFrame } from '../kit/ui/block-frame';
import { Loaded } from '../kit/ui/loaded';
import { Panel } from '../kit/ui/panel';
import { PartsMessages } from '../kit/parts/parts-messages';
import { ClearWaterNote } from '../kit/pumps/curve-notes';
import { stack } from '../kit/pumps/curve.css';
import { DutyForm } from '../kit/pumps/duty-form';
import { useCurveText } from '../kit/pumps/units';
import { useDuty } from '../kit/pumps/use-duty';
import { SkeletonLines } from '../kit/ui/skeleton';
import { StateMessage } from '../kit/ui/state-message';
import { VisuallyHidden } from '../kit/ui/visually-hidden';
import type block from './block';
import { ContactEngineers } from './contact-engineers';
import { Matches } from './matches';
import { QuotationLink } from './quotation-link';

function Selector({ content: { flow, head, units, categoryId } }: { content: ContentOf<typeof block> }) {
  const t = useText();
  const [choice, setChoice] = useDuty({ duty: flow && head ? { flow, head } : undefined, units });
  const { duty } = choice;
  const state = useApi(duty && request(selectPumps, { ...duty, classifyId: categoryId || undefined }));
  const words = useCurveText(choice.units);
  const outcome =
    duty && state.data && t('selector.found', { count: state.data.length, duty: words.duty(duty) });

  return (
    <div className={stack}>
      <DutyForm choice={choice} action={t('selector.find')} onChange={setChoice} />
      <VisuallyHidden>
        <span role="status">{outcome}</span>
      </VisuallyHidden>
      {duty ? (
        <Loaded state={state} skeleton={<SkeletonLines count={4} height={120} />} compact>
          {(pumps) =>
            pumps.length > 0 ? (
              <Matches key={outcome} title={outcome} pumps={pumps} duty={duty} units={choice.units} />
            ) : (
              <StateMessage
                kind="notFound"
                title={outcome ?? ''}
                action={
                  <>
                    <QuotationLink {...choice} />
                    <ContactEngineers duty={words.duty(duty)} />
                  </>
                }
                compact
              >
                {t('selector.none.detail')}
              </StateMessage>
            )
          }
        </Loaded>
      ) : (
        <StateMessage icon={Gauge} title={t('selector.invitation')} compact />
      )}
      <ClearWaterNote />
    </div>
  );
}

export default function PumpSelector({ content }: BlockProps<typeof block>) {
  return (
    <BlockFrame content={content} subtitle={content.describe}>
      <Panel>
        <PartsMessages height={340}>
          <Selector content={content} />
        </PartsMessages>
      </Panel>
    </BlockFrame>
  );
}
