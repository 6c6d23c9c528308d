import type { Clash, Review, Edit } from '@foyer-club/shared/internal/rules';
import { Refusal } from '../refusal';
import { reason } from '../refusals/catalog';
import { say, type Reason } from '../refusals/wording';
import { hasAgreed } from './edit-fields';

/** An edit that is not saved until its sender has answered. */
export class NeedsReview extends Refusal {
  constructor(
    private readonly clashes: Clash[],
    private readonly consequences: Reason[] = [],
  ) {
    super(reason(clashes.length > 0 ? 'edit_clash' : 'edit_has_consequences'));
  }

  get review(): Review {
    const consequences = this.consequences.map((one) => ({ code: one.code, message: say(one) }));
    return { clashes: this.clashes, consequences };
  }
}

/**
 * Call it last in an edit's transaction, with what the edit did to other people. Unless its sender
 * has agreed to each kind, it is rolled back and they are asked. An agreement outlasts a change in
 * the numbers, or nothing could be saved during a rush. A caller with no `base` is not asked.
 */
export async function askFirst(
  edit: Edit,
  findConsequences: () => Promise<Reason[]>,
): Promise<void> {
  if (!edit.base) return;
  const consequences = await findConsequences();
  if (consequences.some(({ code }) => !hasAgreed(edit, code))) {
    throw new NeedsReview([], consequences);
  }
}
