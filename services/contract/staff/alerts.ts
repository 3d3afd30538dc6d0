// Mail to staff when work arrives in one of the desk's queues.
import * as z from 'zod/mini';
import { staffEndpoint } from '../endpoint';
import * as param from '../params';
import { list, nothing, object, text } from '../wire';
import { revision } from './editable';

export const ALERT_QUEUES = [
  'orders',
  'receipts',
  'toShip',
  'refunds',
  'overdue',
  'claims',
  'quotations',
  'enquiries',
  'questions',
  'buyers',
] as const;
export type AlertQueue = (typeof ALERT_QUEUES)[number];

export const MAX_ALERT_ADDRESSES = 10;

export const getAlerts = staffEndpoint(
  'GET',
  '/staff/alert/getAll',
  'mall:manage',
  {},
  list(object({ queue: z.enum(ALERT_QUEUES), addresses: text, language: text, revision: text })),
);

export const saveAlert = staffEndpoint(
  'POST',
  '/staff/alert/save',
  'mall:manage',
  {
    queue: z.enum(ALERT_QUEUES),
    /** With commas, semicolons or spaces between them. None turns the alert off. */
    addresses: param.text(3000),
    /** The key of the mail's language. */
    language: param.requiredText(3),
    revision,
  },
  nothing,
);
