import { and, eq, not } from 'drizzle-orm';
import { Code } from '../../contract/codes';
import * as api from '../../contract/questions';
import { answerAsSeller, getStaffQuestions } from '../../contract/staff-trade';
import { lockAccount } from '../accounts/lock';
import { countTry } from '../accounts/rate-limits';
import type { Viewer } from '../accounts/viewer';
import { db, now, transaction } from '../context';
import { amongIds } from '../database/queries';
import { DAY } from '../durations';
import { found, Refusal } from '../http/refusal';
import { route, type Call } from '../http/route';
import { tellBuyer } from '../inbox/tell-buyer';
import { products } from '../products/tables';
import { staffAction } from '../staff/staff-action';
import { findQuestions, hasAnswer, pageOfQuestions } from './read';
import { answers, questions } from './tables';

/** Anyone who registers can ask, and everyone sees it. */
const QUESTIONS_PER_DAY = 20;

const ANSWERED = { title: 'news.answered.title', body: 'news.answered.body' };

const questionById = async (questionId: number, viewer: Viewer) =>
  found((await findQuestions(eq(questions.id, questionId), {}, viewer))[0]);

async function addAnswer(answer: Omit<typeof answers.$inferInsert, 'createdAt'>): Promise<void> {
  // The lock keeps its asker from deleting the question meanwhile.
  const [row] = await db()
    .select()
    .from(questions)
    .where(eq(questions.id, answer.questionId))
    .for('key share');
  const question = found(row);
  await db()
    .insert(answers)
    .values({ ...answer, createdAt: now() });
  await tellBuyer(question.accountId, ANSWERED, { question: question.text, answer: answer.text });
}

/** One id that is not the viewer's own refuses them all. */
const deletingOwn =
  (posts: typeof questions | typeof answers) =>
  ({ params: { ids }, viewer }: Call<{ ids: number[] }, 'signedIn'>) =>
    transaction(async () => {
      const deleted = await db()
        .delete(posts)
        .where(and(amongIds(posts.id, ids), eq(posts.accountId, viewer.account.id)))
        .returning({ id: posts.id });
      if (deleted.length < new Set(ids).size) throw new Refusal(Code.notFound, 'error.notFound');
    });

export const questionRoutes = [
  route(api.getQuestions, ({ params, viewer }) =>
    pageOfQuestions(eq(questions.productId, params.productId), params, viewer),
  ),

  route(api.getQuestion, async ({ params, viewer }) => {
    const question = await questionById(params.problemId, viewer);
    return { ...question, ifExhibition: question.ifAnswer };
  }),

  route(api.getOwnQuestions, ({ params, viewer }) =>
    pageOfQuestions(eq(questions.accountId, viewer.account.id), params, viewer),
  ),

  route(api.getOwnAnswers, ({ params, viewer }) =>
    pageOfQuestions(hasAnswer(eq(answers.accountId, viewer.account.id)), params, viewer, {
      ownAnswersOnly: true,
    }),
  ),

  route(api.addQuestion, async ({ params, viewer }) => {
    const accountId = viewer.account.id;
    await countTry([{ key: `question:${accountId}`, max: QUESTIONS_PER_DAY, windowMs: DAY }]);
    const [product] = await db()
      .select({ productId: products.id })
      .from(products)
      .where(eq(products.id, params.productId));
    await db()
      .insert(questions)
      .values({
        ...found(product),
        accountId,
        text: params.problem,
        anonymous: params.ifAnonymous === 1,
        createdAt: now(),
      });
  }),

  route(api.addAnswer, ({ params, viewer }) =>
    transaction(async () => {
      const { id: accountId } = await lockAccount(viewer.account.id);
      const { problemId, ifAnswer } = await questionById(params.problemId, viewer);
      if (!ifAnswer) throw new Refusal(Code.forbidden, 'question.mayNotAnswer');
      await addAnswer({
        questionId: problemId,
        accountId,
        text: params.answer,
        anonymous: params.ifAnonymous === 1,
      });
    }),
  ),

  route(api.deleteQuestions, deletingOwn(questions)),
  route(api.deleteAnswers, deletingOwn(answers)),

  route(getStaffQuestions, ({ params, viewer }) =>
    pageOfQuestions(
      params.unanswered ? not(hasAnswer(eq(answers.fromSeller, true))) : undefined,
      params,
      viewer,
    ),
  ),

  staffAction(answerAsSeller, ({ params, viewer }) =>
    addAnswer({
      questionId: params.problemId,
      accountId: viewer.account.id,
      text: params.answer,
      fromSeller: true,
    }),
  ),
];
