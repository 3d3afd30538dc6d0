// `Request.formData` holds a body in memory several times over. This writes a large upload to disk as it arrives.
import { Busboy } from '@fastify/busboy';
import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Code } from '../../../contract/codes';
import { Refusal } from '../errors/refusal';
import { storableFields } from './params';

const paths = new WeakMap<File, string>();

/** Where a file that `withSpooledForm` gave is on disk. */
export function spooledPath(file: File): string {
  const path = paths.get(file);
  if (!path) throw new Error('This route must read its parameters with withSpooledForm');
  return path;
}

/** A failure of the disk is not the caller's fault. */
function asRefusal(error: unknown): unknown {
  const isOurs = error instanceof Error && 'syscall' in error && error.syscall !== 'read';
  return isOurs
    ? error
    : new Refusal(Code.parameterInvalid, 'error.parameterInvalid', { name: 'multipart/form-data' });
}

async function spool({ body, headers }: Request, path: string): Promise<object> {
  const contentType = headers.get('Content-Type') ?? '';
  if (!body || !contentType.startsWith('multipart/')) return {};
  const parser = new Busboy({ headers: { 'content-type': contentType }, limits: { fields: 0, files: 1 } });
  const output = createWriteStream(path);
  let part: { field: string; name: string; written: Promise<void> } | undefined;
  parser.on('file', (field, stream, name: string | undefined) => {
    part = { field, name: name ?? '', written: pipeline(stream, output) };
    part.written.catch((error: Error) => parser.destroy(error));
  });
  parser.on('filesLimit', () => parser.destroy(new Error('More than one file')));
  try {
    await pipeline(body, parser);
    await part?.written;
  } finally {
    output.destroy();
  }
  if (!part) return {};

  storableFields([[part.field, part.name]]);
  const file = new File([await openAsBlob(path)], part.name);
  paths.set(file, path);
  return { [part.field]: file };
}

/** Gives `work` the parameters of a form that holds one file and nothing else. The file is deleted afterwards. */
export async function withSpooledForm<Result>(
  request: Request,
  work: (sent: object) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'volute-upload-'));
  try {
    const sent = await spool(request, join(folder, 'upload')).catch((error: unknown) => {
      throw asRefusal(error);
    });
    return await work(sent);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
