import { eq } from 'drizzle-orm';
import { Code } from '../../../contract/codes';
import type { DateOrder } from '../../../contract/trade/allocations';
import { db, now } from '../../platform/context';
import { digest } from '../../platform/digest';
import { Refusal } from '../../platform/errors/refusal';
import type { Remark } from '../../platform/messages';
import { toMajor } from '../../platform/money';
import { writeRows } from '../../platform/queries/bulk-write';
import { inIds } from '../../platform/queries/conditions';
import { contractPrices } from '../../schema/catalogue/contract-prices';
import { skus } from '../../schema/catalogue/products';
import type { Company } from '../../schema/people/companies';
import type { Market } from '../../schema/people/markets';
import type { Viewer } from '../../people/accounts/viewer';
import { lockCompany } from '../../people/companies/find-company';
import { findMarket } from '../../people/markets/markets';
import { ofContract } from './list';
import { matchParts, type MatchedEntry } from './match-parts';
import { planImport, type PlannedRow } from './plan-import';
import { readContractFile } from './read-file';

export interface ContractUpload {
  company: Company;
  market: Market;
  entries: MatchedEntry[];
  notes: Remark[];
  doubtfulDate: string | undefined;
  keepOthers: boolean;
}

/** Call it before any transaction, since a large file takes seconds. */
export async function readContractUpload(
  file: Blob,
  company: Company,
  { keepOthers, dateOrder }: { keepOthers: boolean; dateOrder: DateOrder | undefined },
): Promise<ContractUpload> {
  const market = await findMarket(company.marketId);
  const { entries, ...read } = await readContractFile(file, market, dateOrder);
  return { ...read, company, market, keepOthers, entries: await matchParts(entries, company) };
}

async function plan({ company, entries, keepOthers, market }: ContractUpload): Promise<PlannedRow[]> {
  const { id, skuId, minQuantity, price, validFrom, validUntil } = contractPrices;
  const stored = await db()
    .select({ id, skuId, minQuantity, price, validFrom, validUntil, partNumber: skus.partNumber })
    .from(contractPrices)
    .innerJoin(skus, eq(skus.id, skuId))
    .where(ofContract(company))
    .orderBy(skus.partNumber, skuId, validFrom, minQuantity);
  return planImport(entries, { stored, keepOthers, market, now: now() });
}

function revisionOfPlan(rows: PlannedRow[], market: Market): string {
  const effects = rows.map(({ verdict, part, terms, stored }) => [
    verdict,
    part?.skuId,
    terms,
    stored?.price,
  ]);
  return digest(JSON.stringify([market.id, effects]));
}

function presentReport(
  rows: PlannedRow[],
  { market, notes, doubtfulDate }: ContractUpload,
  { formatMessage }: Viewer,
) {
  const say = (remark: Remark) => formatMessage(...remark);
  const verdicts = rows.map(({ row, verdict, partNumber, terms, stored, problem, remarks }) => ({
    ...terms,
    row,
    verdict,
    partNumber,
    minNumber: terms?.minQuantity,
    price: toMajor(terms?.price ?? 0, market),
    formerPrice: verdict === 'changed' ? toMajor(stored?.price ?? 0, market) : 0,
    message: problem
      ? [problem.column, say(problem.remark)].filter(Boolean).join(': ')
      : remarks.map(say).join(' · '),
  }));
  return { verdicts, doubtfulDate, notes: notes.map(say), revision: revisionOfPlan(rows, market) };
}

export const checkContractUpload = async (upload: ContractUpload, viewer: Viewer) =>
  presentReport(await plan(upload), upload, viewer);

/** Call it in a transaction. With the `revision` of a dry run, it does only what that showed. */
export async function saveContractUpload(
  upload: ContractUpload,
  revision: string | undefined,
  viewer: Viewer,
) {
  const { id: companyId, marketId } = await lockCompany(upload.company.id);
  const rows = await plan(upload);
  const report = presentReport(rows, upload, viewer);
  const problems = report.verdicts.filter(({ verdict }) => verdict === 'problem');
  if (problems[0]) {
    const { row, message } = problems[0];
    throw new Refusal(Code.parameterInvalid, 'contract.hasProblems', {
      count: problems.length,
      row,
      message,
    });
  }
  if (marketId !== upload.market.id || (revision && revision !== report.revision)) {
    throw new Refusal(Code.staleVersion, 'contract.changedSinceCheck');
  }

  const changes = rows.filter(({ verdict }) => verdict !== 'same');
  const replaced = changes.flatMap(({ stored }) => stored?.id ?? []);
  await db().delete(contractPrices).where(inIds(contractPrices.id, replaced));
  await writeRows(
    contractPrices,
    changes.flatMap(({ part, terms }) =>
      part && terms ? { ...terms, skuId: part.skuId, companyId, marketId } : [],
    ),
  );
  return { ...report, saved: true };
}
