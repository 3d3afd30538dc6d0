import * as z from 'zod/mini';
import type { Access, Endpoint, OnProgress } from '../../../contract/endpoint';
import type { SignedInViewer, Viewer } from '../../people/accounts/viewer';
import type { Draft } from '../../platform/http/draft';
import { assertAccess } from './access';
import { parseParams, readParams } from '../../platform/http/params';
import { withholdPrices } from '../../platform/http/withhold-prices';

const DEFAULT_MAX_BODY_BYTES = 256 * 1024;
/** What a multipart body holds besides its file. */
export const FORM_OVERHEAD_BYTES = 16 * 1024;

interface RequestContext {
  viewer: Viewer;
  /** The raw request, for reading headers. */
  request: Request;
  clientAddress: string;
  /** Set when the client asked for progress reports. */
  onProgress?: OnProgress | undefined;
}

export interface Call<Params, Who extends Access = 'anyone'> extends RequestContext {
  params: Params;
  viewer: Who extends 'anyone' ? Viewer : SignedInViewer;
}

type WithParams = <Result>(request: Request, work: (sent: object) => Promise<Result>) => Promise<Result>;

export interface RouteOptions {
  maxBodyBytes?: number;
  demoOnly?: boolean;
  /** Says that a call which is no GET changes nothing either, so that its snapshots cost no query. */
  onlyReads?: boolean;
  /** Reads the request's parameters, which are valid until `work` ends. */
  withParams?: WithParams;
}

const withParamsInMemory: WithParams = async (request, work) => work(await readParams(request));

export interface Route extends Required<Omit<RouteOptions, 'withParams'>> {
  endpoint: Endpoint;
  answer: (context: RequestContext) => Promise<unknown>;
  /** Used in place of `answer`, before the viewer is looked up. */
  answerAnyone?: () => Promise<unknown>;
}

/**
 * Implements an endpoint: checks access, validates the parameters, shapes the reply and withholds prices. A
 * handler returns null for a record that does not exist, which the protocol writes as `{}`.
 */
export function route<Params, Reply, Who extends Access>(
  endpoint: Endpoint<Params, Reply, Who>,
  handle: (call: Call<Params, Who>) => Promise<NoInfer<Draft<Reply>> | null> | NoInfer<Draft<Reply>>,
  {
    maxBodyBytes = DEFAULT_MAX_BODY_BYTES,
    demoOnly = false,
    onlyReads = endpoint.method === 'GET',
    withParams = withParamsInMemory,
  }: RouteOptions = {},
): Route {
  // Compiled on first use, so that the server starts no slower.
  let replyShape: z.ZodMiniType<Reply> | undefined;
  return {
    endpoint,
    maxBodyBytes,
    demoOnly,
    onlyReads,
    async answer({ viewer, request, ...context }) {
      assertAccess(endpoint, viewer, request);
      const draft = await withParams(request, async (sent) =>
        handle({ ...context, params: parseParams(endpoint.params, sent), viewer, request }),
      );
      if (draft === null) return {};
      const reply = (replyShape ??= z.compile(endpoint.reply)).parse(draft);
      return viewer.seesPrices ? reply : withholdPrices(endpoint.reply, reply);
    },
  };
}

/** Implements an endpoint that is the same for every viewer, so that it answers even while queries must wait. */
export const viewerlessRoute = <Params, Reply>(
  endpoint: Endpoint<Params, Reply, 'anyone'>,
  handle: () => Promise<NoInfer<Draft<Reply>>>,
): Route => ({ ...route(endpoint, handle), answerAnyone: async () => endpoint.reply.parse(await handle()) });
