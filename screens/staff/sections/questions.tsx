import { Anchor } from '../../../blocks/kit/anchor';
import { textLink } from '../../../blocks/kit/text.css';
import { paths } from '../../../engine/links/paths';
import { useText } from '../../../i18n';
import { useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { answerAsSeller, getStaffQuestions } from '../../../services/contract/staff-trade';
import { Action } from '../form/action';
import { TextInput } from '../form/inputs';
import { Facts, Lines } from '../list/cells';
import { FilterTabs } from '../list/filter-tabs';
import { stack } from '../list/list.css';
import { RecordList } from '../list/record-list';
import { QUESTION_FILTERS } from './filters';

export default function Questions() {
  const t = useText();
  const dateText = useDateText();
  return (
    <FilterTabs filters={QUESTION_FILTERS}>
      {(filter) => (
        <RecordList
          load={(params) => request(getStaffQuestions, { ...params, ...filter })}
          keyOf={(question) => question.problemId}
          empty="staff.questions.none"
          columns={{
            'staff.product': (question) => (
              <Anchor href={paths.product(question)} className={textLink}>
                {question.productName}
              </Anchor>
            ),
            'staff.questions.question': ({ problem, name, createTime }) => (
              <Lines main={problem} notes={[name, dateText(createTime)]} />
            ),
            'staff.questions.answers': ({ answers }) => (
              <div className={stack}>
                {answers.map(({ answerId, answer, name }) => (
                  <Lines key={answerId} main={answer} notes={[name]} />
                ))}
              </div>
            ),
          }}
          actions={({ problemId, problem, productName, answers }) => (
            <Action
              primary={!answers.some(({ ifSeller }) => ifSeller)}
              label={t('staff.questions.answer')}
              subject={productName}
              endpoint={answerAsSeller}
              initial={{ problemId, answer: '' }}
            >
              {(form) => (
                <>
                  <Facts of={{ 'staff.questions.question': problem }} />
                  <TextInput
                    required
                    rows={5}
                    label={t('staff.questions.yourAnswer')}
                    hint={t('staff.questions.public')}
                    slot={form.at('answer')}
                  />
                </>
              )}
            </Action>
          )}
        />
      )}
    </FilterTabs>
  );
}
