import { toast } from '@foyer-club/shared';
import { request } from '@foyer-club/shared/internal';
import { wordStillUsed } from '@foyer-club/shared/internal/rules';
import { t } from '@foyer-club/shared/rules';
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
      const stillUsed = reply
        ? reply.stillUsed
        : keeper.read().tickets?.find(({ id }) => id === ticketId)?.used;
      if (stillUsed) toast.info(wordStillUsed(stillUsed.by));
      else toast.success(t('Check-in undone.'));
    } catch (error) {
      toast.error(
        t('The check-in was not undone: {reason}', { reason: refusalOf(error) ?? noStorage() }),
      );
    }
  };
}
