import * as v from 'valibot';
import { type Refused, refuse, type Schema } from '../game.ts';

const MAX_REASON_LENGTH = 300;

/** The parsed input, or a refusal whose `detail.reason` names the first thing wrong with it. */
export function check<Output, Code extends string>(
  schema: Schema<Output>,
  input: unknown,
  code: Code,
): { ok: true; value: Output } | Refused<Code> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return { ok: true, value: result.output };
  const [issue] = result.issues;
  const message = issue.expected === 'never' ? 'There is no such field' : issue.message;
  const reason = [v.getDotPath(issue), message].filter(Boolean).join(': ');
  // Copied, since a slice keeps the whole of its text alive for as long as the answer is remembered.
  return refuse(code, { reason: [...reason.slice(0, MAX_REASON_LENGTH)].join('') });
}
