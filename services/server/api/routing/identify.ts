import { PREVIEW_HEADER } from '../../../contract/people/preview';
import { findSession } from '../../people/accounts/tokens';
import { viewerFor, type Viewer } from '../../people/accounts/viewer';
import { withRevisions, type Revisions } from '../../platform/context';
import { languageOfRequest } from '../../platform/http/request-language';
import { readRevisions } from '../../platform/queries/revisions';
import { admitKey } from '../../people/staff/api-keys';
import type { Access } from '../../../contract/endpoint';
import type { Scope } from '../../../contract/staff/permissions';
import type { Account } from '../../schema/people/accounts';
import type { Company } from '../../schema/people/companies';

const header = (request: Request, name: string) => request.headers.get(name)?.trim() || undefined;

export const tokenOf = (request: Request): string | undefined => header(request, 'Authorization');

export const apiKeyOf = (request: Request): string | undefined =>
  /^Bearer\s+(.+)/i.exec(tokenOf(request) ?? '')?.[1];

interface Caller {
  account: Account;
  company?: Company | null;
  scopes?: Scope[];
  revisions?: Revisions;
}

async function identify(request: Request, access: Access): Promise<Caller | undefined> {
  // An open call treats a key's holder as a visitor, since no scope says what more it may see there.
  const key = access !== 'anyone' && apiKeyOf(request);
  if (key) return admitKey(key);
  const token = tokenOf(request);
  return token ? findSession(token) : undefined;
}

/**
 * Runs `work` for the request's viewer, after one query for the token and the table revisions. Those revisions
 * serve all the snapshots of a call that only reads. An expired token is treated as no token, so that public pages
 * still load.
 */
export async function withViewer<Result>(
  request: Request,
  { access, onlyReads }: { access: Access; onlyReads: boolean },
  work: (viewer: Viewer) => Promise<Result>,
): Promise<Result> {
  const caller = await identify(request, access);
  const revisions = caller?.revisions ?? (await readRevisions());
  const viewer = await withRevisions(revisions, () =>
    viewerFor(caller?.account, {
      market: new URL(request.url).searchParams.get('marketId') || header(request, 'marketId'),
      language: languageOfRequest(request),
      company: caller?.company,
      scopes: caller?.scopes,
      previewAs: header(request, PREVIEW_HEADER),
    }),
  );
  return onlyReads ? withRevisions(revisions, () => work(viewer)) : work(viewer);
}
