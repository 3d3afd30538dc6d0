import { useDateText } from '../../../services/client';
import { request } from '../../../services/contract/endpoint';
import { getStaffLog } from '../../../services/contract/staff-trade';
import { Lines, RecordList } from '../list/record-list';

export default function Log() {
  const dateText = useDateText();
  return (
    <RecordList
      load={(params) => request(getStaffLog, params)}
      keyOf={(entry) => entry.logId}
      empty="staff.log.empty"
      columns={{
        'staff.log.when': (entry) => dateText(entry.createTime, 'minute'),
        'staff.log.who': (entry) => <Lines main={entry.name} notes={[entry.email]} />,
        'staff.log.what': (entry) => <Lines main={entry.action} notes={[entry.detail]} />,
      }}
    />
  );
}
