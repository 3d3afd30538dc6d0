import { useRef, useState } from 'react';
import { useText } from '../../../i18n';
import { refusal, useErrorText, useSend } from '../../../services/client';
import { randomKey } from '../../../services/client/random-key';
import { Code } from '../../../services/contract/codes';
import { request, type Endpoint } from '../../../services/contract/endpoint';
import { FORM_KEY_HEADER } from '../../../services/contract/staff/editable';
import { threeWayMerge } from '../../shared/forms/three-way-merge';
import { problemsOfConflicts, problemsOfIssues } from './problems';
import { Slot } from './slot';

export interface FormSource<Params extends object, Values extends Params> {
  /** The endpoint's parameter schema validates the values, and picks the ones to send. */
  endpoint: Endpoint<Params, unknown, 'staff'>;
  initial: Values;
  /** What had been typed when the form was last on screen. */
  resumed?: Values | undefined;
  /** Pass it to edit a record that exists. It loads the record again if someone else changed it first. */
  latest?: (() => Promise<Values | undefined>) | undefined;
  onAccepted?: (reply: unknown) => void;
  /** Pass true if the server answers a repeated call with its first result, which `onAccepted` then gets. */
  repeatable?: boolean;
}

interface Failure {
  message: string;
  /** This is true if the other person's changes were merged into the form. */
  merged?: boolean;
}

export function useForm<Params extends object, Values extends Params>(source: FormSource<Params, Values>) {
  const t = useText();
  const errorText = useErrorText();
  const send = useSend();
  const [base, setBase] = useState(source.initial);
  const [values, setValues] = useState(source.resumed ?? source.initial);
  const [problems, setProblems] = useState<ReadonlyMap<string, string>>(new Map());
  const [failure, setFailure] = useState<Failure>();
  const [pending, setPending] = useState(0);
  const setBusy = (busy: boolean) => setPending((count) => count + (busy ? 1 : -1));
  const [formKey] = useState(randomKey);
  // A form that merges needs no key: the server refuses its repeat as stale, and the editing can go on.
  const headers = source.repeatable || source.latest ? undefined : { [FORM_KEY_HEADER]: formKey };
  const attempted = useRef(new Set<Values>());

  async function recover(error: unknown): Promise<Failure> {
    const theirs = refusal(error, Code.staleVersion) && (await source.latest?.().catch(() => undefined));
    if (!theirs) return { message: errorText(error) };
    setBase(theirs);
    setValues((mine) => threeWayMerge(base, mine, theirs).values);
    setProblems(problemsOfConflicts(threeWayMerge(base, values, theirs).conflicts, t));
    return { message: errorText(error), merged: true };
  }

  /** Returns true once the server has accepted the values. A second button may send them to another endpoint. */
  async function submit(endpoint = source.endpoint): Promise<boolean> {
    const checked = endpoint.params.safeParse(values, { reportInput: true });
    setProblems(problemsOfIssues(checked.error?.issues ?? [], t));
    setFailure(checked.success ? undefined : { message: t('staff.form.check') });
    if (!checked.success) return false;
    setBusy(true);
    attempted.current.add(values);
    try {
      const reply = await send(request<object, unknown>(endpoint, checked.data), headers);
      source.onAccepted?.(reply);
      return true;
    } catch (error) {
      // If every attempt had these values, they are what was saved. Only the reply is missing.
      if (refusal(error, Code.alreadySaved) && attempted.current.size === 1 && !source.onAccepted)
        return true;
      setFailure(await recover(error));
      return false;
    } finally {
      setBusy(false);
    }
  }

  const onEdit = (edited: string) =>
    setProblems((known) => new Map([...known].filter(([path]) => !`${edited}.`.startsWith(`${path}.`))));
  const slot = new Slot(values, setValues, { problems, onEdit, onUploading: setBusy });
  return { slot, failure, submit, busy: pending > 0, edited: values !== base };
}
