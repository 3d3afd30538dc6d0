import type { Caller, Transport } from '../../services/client';
import { login, LoginType } from '../../services/contract/accounts';
import { getUser } from '../../services/contract/user';
import { AuditStatus } from '../../services/contract/states';
import { request, type Call } from '../../services/contract/endpoint';
import { PREVIEW_HEADER } from '../../services/contract/preview';
import { NotRecorded } from '../snapshot/replay';
import type { Connection } from './connection';
import { demoStaffOf } from './demo-staff';
import { forbidden } from './forbidden';
import type { PreviewViewer } from './toolbar';

const demoTokens = new WeakMap<Connection['settings'], Promise<string>>();

/** The demo's password is public, so its prices can be previewed without signing in. */
function demoToken(connection: Connection, caller: Caller): Promise<string> | string {
  const { settings } = connection;
  const staff = demoStaffOf(settings);
  if (!connection.isLive || !staff) return '';

  const signIn = request(login, { type: LoginType.login, ...staff });
  const token =
    demoTokens.get(settings) ??
    connection.transport(signIn, { ...caller, token: '' }).then((reply) => signIn.read(reply).token);
  demoTokens.set(settings, token);
  token.catch(() => demoTokens.delete(settings));
  return token;
}

/** The protocol posts some of its reads. */
const isRead = ({ method, path }: Call) => method === 'GET' || /\/get\w+$/.test(path);

export const auditStatusOf = (viewer: PreviewViewer): number =>
  viewer === 'approved' ? AuditStatus.approved : AuditStatus.unaudited;

export interface Pretence {
  viewer: PreviewViewer;
  staffToken: string;
  /** The pretended buyer's name, and what is said of a call that gets no answer. */
  words: { name: string; readOnly: string; notRecorded: string };
}

/** Reads as a kind of buyer, on the authority of staff, and changes nothing. */
export function previewTransport(connection: Connection, { viewer, staffToken, words }: Pretence): Transport {
  const read: Transport = async (call, caller) => {
    if (viewer === 'visitor') return connection.transport(call, { ...caller, token: '' });
    if (call.path === getUser.path) return { name: words.name, auditStatus: auditStatusOf(viewer) };

    const token = staffToken || (await demoToken(connection, caller));
    return connection.transport(call, { ...caller, token, headers: { [PREVIEW_HEADER]: viewer } });
  };

  return async (call, caller) => {
    if (!isRead(call)) throw forbidden(words.readOnly);
    return read(call, caller).catch((error: unknown) => {
      throw error instanceof NotRecorded ? forbidden(words.notRecorded) : error;
    });
  };
}
