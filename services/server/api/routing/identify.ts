import { PREVIEW_HEADER } from '../../../contract/people/preview';
import { findSession } from '../../people/accounts/tokens';
import { viewerFor, type Viewer } from '../../people/accounts/viewer';
import { withRevisions } from '../../platform/context';
import { languageOfRequest } from '../../platform/http/request-language';
import { readRevisions } from '../../platform/queries/revisions';

const header = (request: Request, name: string) => request.headers.get(name)?.trim() || undefined;

export const tokenOf = (request: Request): string | undefined => header(request, 'Authorization');

/**
 * Runs `work` for the request's viewer, after one query for the token and the table revisions. A GET changes no
 * table, so those revisions serve all its snapshots. An expired token is treated as no token, so that public pages
 * still load.
 */
export async function withViewer<Result>(
  request: Request,
  work: (viewer: Viewer) => Promise<Result>,
): Promise<Result> {
  const token = tokenOf(request);
  const session = token ? await findSession(token) : undefined;
  const revisions = session?.revisions ?? (await readRevisions());
  const viewer = await withRevisions(revisions, () =>
    viewerFor(session?.account, {
      market: new URL(request.url).searchParams.get('marketId') || header(request, 'marketId'),
      language: languageOfRequest(request),
      company: session?.company,
      previewAs: header(request, PREVIEW_HEADER),
    }),
  );
  return request.method === 'GET' ? withRevisions(revisions, () => work(viewer)) : work(viewer);
}
