import { useRef, useState } from 'react';
import { isRefusal, refusal, useCapability, useEnvironment, useSend } from '../../../services/client';
import { Code } from '../../../services/contract/codes';
import { Feature } from '../../../services/contract/site/capabilities';
import { IDEMPOTENCY_HEADER, type ApiRequest } from '../../../services/contract/endpoint';
import { attemptFor, deleteAttempt, saveAttempt } from './order-attempts';
import type { Purchase } from './purchase';

function useAttempt(purchase: Purchase) {
  const { clock } = useEnvironment();
  // The subject is stored, and a full cart's allocations could fill the browser's storage.
  const subject = JSON.stringify(purchase, (key, value: unknown) =>
    key === 'allocations' ? undefined : value,
  );
  const [attempt, setAttempt] = useState(() => attemptFor(subject, clock.now()));
  if (attempt.subject !== subject) setAttempt(attemptFor(subject, clock.now()));
  return [attempt, setAttempt] as const;
}

/** Places the order, or sends it for approval, at most once, however often `place` is called. */
export function usePlaceOrder(purchase: Purchase, onFailed: (error: unknown) => Promise<unknown>) {
  const send = useSend();
  const safeToRepeat = useCapability(Feature.idempotentSubmit);
  const [attempt, setAttempt] = useAttempt(purchase);
  const [busy, setBusy] = useState(false);
  // A ref is needed because a second click can arrive before `busy` has rendered.
  const sending = useRef(false);

  async function submit<Reply>(call: ApiRequest<Reply>): Promise<Reply> {
    if (!safeToRepeat) return send(call);
    const once = () => send(call, { [IDEMPOTENCY_HEADER]: attempt.key });
    return once().catch((error: unknown) => {
      if (isRefusal(error)) throw error;
      // The server may be busy with the first call itself, so that call's outcome is still unknown.
      return once().catch((again: unknown) => Promise.reject(refusal(again, Code.busy) ? error : again));
    });
  }

  async function place<Reply>(call: ApiRequest<Reply>, onPlaced: (reply: Reply) => void) {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    // The attempt is marked before sending, in case the page reloads during the call.
    saveAttempt({ ...attempt, unanswered: true });
    try {
      const reply = await submit(call);
      deleteAttempt(attempt);
      onPlaced(reply);
    } catch (error) {
      const failed = {
        ...attempt,
        unanswered: refusal(error, Code.busy) ? attempt.unanswered : !isRefusal(error),
      };
      saveAttempt(failed);
      setAttempt(failed);
      await onFailed(error);
      sending.current = false;
      setBusy(false);
    }
  }

  return { place, busy, unanswered: attempt.unanswered, safeToRepeat };
}
