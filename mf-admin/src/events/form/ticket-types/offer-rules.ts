import { yup } from '@foyer-club/shared/forms';
import { EVENT_MESSAGES as MESSAGES } from '@foyer-club/shared/internal/rules';
import { LIMITS, t } from '@foyer-club/shared/rules';
import { checkedBy, text } from '../../../panel/checked-by';
import { findCapacityProblem, findDateProblem, findPriceProblem } from '../event-problems';
import { NO_OFFER, type Offer, type TypeDraft } from './type-drafts';

/** A price that is left as it was `saved` is not judged, since a new one may be in another `currency`. */
export function offerRules(
  currency: string,
  saved: Offer = NO_OFFER,
): Parameters<typeof yup.object>[0] {
  const savedPrices = [saved, ...saved.ticketTypes].map(({ price }) => price);
  const price = checkedBy((typed) =>
    savedPrices.includes(typed) ? undefined : findPriceProblem(typed, currency),
  ).required(MESSAGES.priceRequired);
  const time = checkedBy(findDateProblem);

  const type = yup.object({
    name: text.test(
      'named',
      () => t('Name is required'),
      (name, { from }) => {
        const offer = from?.at(-1)?.value as Offer;
        return Boolean(name) || offer.ticketTypes.length === 1;
      },
    ),
    price,
    quota: checkedBy(
      (typed) =>
        findCapacityProblem(typed) &&
        t('A quota must be a whole number from 1 to {most}', { most: LIMITS.eventCapacity }),
    ),
    opensAt: time,
    closesAt: time,
  });

  return {
    price: text.when('ticketTypes', {
      is: (types: TypeDraft[] = []) => types.length === 0,
      then: () => price,
    }),
    ticketTypes: yup.array(type),
  };
}
