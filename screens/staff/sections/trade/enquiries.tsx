import { ButtonLink } from '../../../../blocks/kit/ui/button';
import { useText } from '../../../../i18n';
import { useCapability, useDateText } from '../../../../services/client';
import { request } from '../../../../services/contract/endpoint';
import { nameOfLine } from '../../../../services/contract/trade/enquiries';
import { answerEnquiry, getEnquiries, type Enquiry } from '../../../../services/contract/staff/enquiries';
import { Feature } from '../../../../services/contract/site/capabilities';
import { staffQuotationPath } from '../../../../services/contract/trade/quotation-paths';
import { STATUSES } from '../../../buying/quick-order/statuses';
import { Table } from '../../../shared/lists/table';
import { ActionButton } from '../../form/action-button';
import { TextInput } from '../../form/inputs';
import { Facts, CellText, StatusBadge } from '../../list/cells';
import { DetailsButton } from '../../list/details-button';
import { FilterTabs } from '../../list/filter-tabs';
import { PagedTable } from '../../list/paged-table';
import { QUESTION_FILTERS } from '../../list/filters';
import { QuoteEnquiry } from '../quotations/start';
import { FormAnswers, FormSummary } from './form-answers';

const PARTS_SHOWN = 3;

const isForm = ({ form }: Enquiry) => form.answers.length > 0;

function FirstParts({ lines, note }: Enquiry) {
  const t = useText();
  const first = lines.slice(0, PARTS_SHOWN).map((line) => `${nameOfLine(line)} × ${line.number}`);
  const count = lines.length - first.length;
  return (
    <CellText main={first.join('\n')} notes={[count > 0 && t('staff.enquiries.more', { count }), note]} />
  );
}

function EnquiryDetails(enquiry: Enquiry) {
  const { name, email, phone, note, answer, lines } = enquiry;
  if (isForm(enquiry)) {
    return (
      <>
        <FormAnswers {...enquiry} />
        {answer && <Facts of={{ 'staff.enquiries.answer': answer }} />}
      </>
    );
  }
  return (
    <>
      <Facts
        of={{
          'staff.enquiries.from': [name, email, phone].filter(Boolean).join('\n'),
          'staff.enquiries.note': note,
          'staff.enquiries.answer': answer,
        }}
      />
      <Table
        rows={lines}
        columns={{
          'quick.partNumber': ({ partNumber }) => partNumber,
          'enquiries.description': ({ description }) => description,
          'quick.quantity': ({ number }) => number,
          'quick.status': ({ status }) => <StatusBadge status={STATUSES[status]} />,
        }}
      />
    </>
  );
}

const senderOf = ({ workUnit, name, email, form }: Enquiry) => workUnit || name || email || form.page;

function QuotationAction(enquiry: Enquiry) {
  const t = useText();
  const isOffered = useCapability(Feature.quotations);
  if (!isOffered || !enquiry.email) return null;
  if (!enquiry.quotationId) return <QuoteEnquiry enquiry={enquiry} subject={senderOf(enquiry)} />;
  return (
    <ButtonLink href={staffQuotationPath(enquiry.quotationId)} size="sm" variant="secondary">
      {t('quotes.view')}
    </ButtonLink>
  );
}

function Actions(enquiry: Enquiry) {
  const t = useText();
  const { enquiryId, answer, email } = enquiry;
  const subject = senderOf(enquiry);
  const formHint = email ? t('staff.enquiries.byMail', { email }) : t('staff.enquiries.noAddress');
  if (answer) {
    return (
      <DetailsButton subject={subject}>
        <EnquiryDetails {...enquiry} />
      </DetailsButton>
    );
  }
  return (
    <ActionButton
      primary
      size="lg"
      label={t('staff.questions.answer')}
      subject={subject}
      endpoint={answerEnquiry}
      initial={{ enquiryId, answer }}
    >
      {(form) => (
        <>
          <EnquiryDetails {...enquiry} />
          <TextInput
            required
            rows={5}
            label={t('staff.questions.yourAnswer')}
            hint={isForm(enquiry) ? formHint : t('staff.enquiries.private')}
            slot={form.at('answer')}
          />
        </>
      )}
    </ActionButton>
  );
}

export default function Enquiries() {
  const dateText = useDateText();
  return (
    <FilterTabs filters={QUESTION_FILTERS}>
      {(filter) => (
        <PagedTable
          load={(params) => request(getEnquiries, { ...params, ...filter })}
          keyOf={({ enquiryId }) => enquiryId}
          empty="staff.enquiries.none"
          columns={{
            'staff.enquiries.from': ({ workUnit, name, email, createTime }) => (
              <CellText main={workUnit || name} notes={[email, dateText(createTime)]} />
            ),
            'staff.enquiries.about': (enquiry) =>
              isForm(enquiry) ? <FormSummary {...enquiry} /> : <FirstParts {...enquiry} />,
            'staff.enquiries.answer': ({ answer }) => <CellText main={answer} />,
          }}
          actions={(enquiry) => (
            <>
              <QuotationAction {...enquiry} />
              <Actions {...enquiry} />
            </>
          )}
        />
      )}
    </FilterTabs>
  );
}
