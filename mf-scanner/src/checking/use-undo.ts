import { toast } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { wordStillUsed } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
import { listEntrants } from '../list/entrants';
import type { Door } from '../list/use-door';
import { noStorage } from './check-in';
import { askBriefly, refusalOf, useScannerUndoScanMutation } from './door-calls';
import { newId } from './new-id';

export interface Admission {
  ticketId: string;
  scanId: string;
}

/** Takes an admission back, with or without the server, and says how that went. */
export function useUndo({
  keeper,
  queue,
  session,
  hasNetwork,
}: Door): (admission: Admission) => Promise<void> {
  const [post] = useScannerUndoScanMutation();

  return async ({ ticketId, scanId }) => {
    const body = { scanId, undoId: newId() };
    try {
      const mayAsk = hasNetwork && !keeper.read().isSilent;
      const reply = mayAsk ? await askBriefly(post(body).unwrap()) : undefined;
      if (!reply) await queue.add(request('POST /tickets/undoScan', { body }));
      const act = { id: body.undoId, ticketId, scanId, stillUsed: reply?.stillUsed };
      await keeper.addAct({ ...act, kind: 'undo', madeAt: Date.now() });
      const left = listEntrants(keeper.read().tickets ?? [], [], session.id).find(
        ({ id }) => id === ticketId,
      );
      const stillUsed = reply ? reply.stillUsed : left?.used;
      if (stillUsed) toast.info(wordStillUsed(stillUsed.by));
      else if (left?.paidBefore && left.price > 0)
        toast.info(t('Check-in undone. The ticket stays paid, as it was used at another session.'));
      else toast.success(t('Check-in undone.'));
    } catch (error) {
      toast.error(
        t('The check-in was not undone: {reason}', { reason: refusalOf(error) ?? noStorage() }),
      );
    }
  };
}
