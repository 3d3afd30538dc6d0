import { and, eq, ne, not, or } from 'drizzle-orm';
import { Code } from '../../../../contract/codes';
import * as api from '../../../../contract/content/questions';
import { Visibility } from '../../../../contract/content/visibility';
import type { ParamsOf } from '../../../../contract/endpoint';
import { hideAnswer, hideQuestion, showAnswer, showQuestion } from '../../../../contract/staff/moderation';
import { answerAsSeller, getStaffQuestions } from '../../../../contract/staff/trade';
import { db, now, transaction } from '../../../platform/context';
import { DAY } from '../../../platform/durations';
import { found, Refusal } from '../../../platform/errors/refusal';
import { containsText, inIds } from '../../../platform/queries/conditions';
import { onlyRow } from '../../../platform/queries/only-row';
import { products } from '../../../schema/catalogue/products';
import { answers, questions, type Answer } from '../../../schema/content/questions';
import { lockAccount } from '../../../people/accounts/lock-account';
import { countAttempt } from '../../../people/accounts/rate-limits';
import type { Viewer } from '../../../people/accounts/viewer';
import {
  notifyAsker,
  setAnswerVisibility,
  setQuestionVisibility,
  visibilityFor,
} from '../../../content/questions/moderation';
import { findQuestions, hasAnswer, pageOfQuestions } from '../../../content/questions/read';
import { route, type Call } from '../../routing/route';
import { staffAction } from '../../routing/staff-action';
import { announce } from '../../../platform/events';
import { insertRow } from '../../../platform/queries/insert-row';

const QUESTIONS_PER_DAY = 20;

const isPublic = eq(questions.visibility, Visibility.public);

async function readableQuestion(questionId: number, viewer: Viewer) {
  const readable = or(isPublic, eq(questions.accountId, viewer.account?.id ?? 0));
  return found((await findQuestions(and(eq(questions.id, questionId), readable), {}, viewer))[0]);
}

async function addAnswer(answer: Omit<typeof answers.$inferInsert, 'createdAt'>): Promise<Answer> {
  // The lock keeps the asker from deleting the question meanwhile.
  found((await db().select().from(questions).where(eq(questions.id, answer.questionId)).for('key share'))[0]);
  const added = onlyRow(
    await db()
      .insert(answers)
      .values({ ...answer, createdAt: now() })
      .returning(),
  );
  if (added.visibility === Visibility.public) await notifyAsker(added);
  return added;
}

function staffFilter({ unanswered, visibility, search }: ParamsOf<typeof getStaffQuestions>) {
  const shownAs = Object.values(Visibility).find((known) => known === visibility);
  const sellerAnswer = and(eq(answers.fromSeller, true), eq(answers.visibility, Visibility.public));
  return and(
    unanswered ? and(ne(questions.visibility, Visibility.hidden), not(hasAnswer(sellerAnswer))) : undefined,
    shownAs === undefined
      ? undefined
      : or(eq(questions.visibility, shownAs), hasAnswer(eq(answers.visibility, shownAs))),
    search
      ? or(containsText(questions.text, search), hasAnswer(containsText(answers.text, search)))
      : undefined,
  );
}

/** If any post is not the viewer's own, the call is refused and nothing is deleted. */
const deleteOwnPostsHandler =
  (posts: typeof questions | typeof answers) =>
  ({ params: { ids }, viewer }: Call<{ ids: number[] }, 'signedIn'>) =>
    transaction(async () => {
      const deleted = await db()
        .delete(posts)
        .where(and(inIds(posts.id, ids), eq(posts.accountId, viewer.account.id)))
        .returning({ id: posts.id });
      if (deleted.length < new Set(ids).size) throw new Refusal(Code.notFound, 'error.notFound');
    });

export const questionRoutes = [
  route(api.getQuestions, ({ params, viewer }) =>
    pageOfQuestions(and(eq(questions.productId, params.productId), isPublic), params, viewer),
  ),

  route(api.getQuestion, async ({ params, viewer }) => {
    const question = await readableQuestion(params.problemId, viewer);
    return { ...question, ifExhibition: question.ifAnswer };
  }),

  route(api.getOwnQuestions, ({ params, viewer }) =>
    pageOfQuestions(eq(questions.accountId, viewer.account.id), params, viewer),
  ),

  route(api.getOwnAnswers, async ({ params, viewer }) => {
    const answered = hasAnswer(eq(answers.accountId, viewer.account.id));
    const { total, list } = await pageOfQuestions(answered, params, viewer, 'own');
    // The answer stays its author's to read and delete after staff have hidden the question.
    const removed = { problem: viewer.formatMessage('question.hidden'), name: '', headImage: '' };
    return {
      total,
      list: list.map((question) =>
        question.visibility === Visibility.public ? question : { ...question, ...removed },
      ),
    };
  }),

  route(api.addQuestion, async ({ params, viewer }) => {
    const accountId = viewer.account.id;
    await countAttempt([{ key: `question:${accountId}`, max: QUESTIONS_PER_DAY, windowMs: DAY }]);
    const [product] = await db()
      .select({ productId: products.id })
      .from(products)
      .where(eq(products.id, params.productId));
    return transaction(async () => {
      // Under the account's lock, an approval either comes first or finds this question to release.
      const visibility = visibilityFor(await lockAccount(accountId));
      // A retry after a lost reply finds the question that the first call posted.
      const isSame = and(
        eq(questions.accountId, accountId),
        eq(questions.productId, params.productId),
        eq(questions.text, params.problem),
        eq(questions.anonymous, params.ifAnonymous === 1),
        eq(questions.visibility, visibility),
      );
      if ((await db().$count(questions, isSame)) > 0) return { visibility };
      const { id } = await insertRow(questions, {
        ...found(product),
        accountId,
        text: params.problem,
        anonymous: params.ifAnonymous === 1,
        visibility,
        createdAt: now(),
      });
      await announce({ type: 'question.asked', data: { problemId: id } });
      return { visibility };
    });
  }),

  route(api.addAnswer, ({ params, viewer }) =>
    transaction(async () => {
      const author = await lockAccount(viewer.account.id);
      const { problemId, ifAnswer } = await readableQuestion(params.problemId, viewer);
      if (!ifAnswer) throw new Refusal(Code.forbidden, 'question.mayNotAnswer');
      return addAnswer({
        questionId: problemId,
        accountId: author.id,
        text: params.answer,
        visibility: visibilityFor(author),
        anonymous: params.ifAnonymous === 1,
      });
    }),
  ),

  route(api.deleteQuestions, deleteOwnPostsHandler(questions)),
  route(api.deleteAnswers, deleteOwnPostsHandler(answers)),

  route(getStaffQuestions, ({ params, viewer }) =>
    pageOfQuestions(staffFilter(params), params, viewer, 'all'),
  ),

  staffAction(answerAsSeller, async ({ params, viewer }) => {
    await addAnswer({
      questionId: params.problemId,
      accountId: viewer.account.id,
      text: params.answer,
      fromSeller: true,
    });
  }),

  staffAction(hideQuestion, ({ params }) => setQuestionVisibility(params.problemId, Visibility.hidden)),
  staffAction(showQuestion, ({ params }) => setQuestionVisibility(params.problemId, Visibility.public)),
  staffAction(hideAnswer, ({ params }) => setAnswerVisibility(params.answerId, Visibility.hidden)),
  staffAction(showAnswer, ({ params }) => setAnswerVisibility(params.answerId, Visibility.public)),
];
