import { outlivesOwner, type DataDeclaration } from '@foyer-club/shared/internal/rules';

/**
 * Records that were to go with their owner still do, whatever a later version declares. Otherwise
 * leaving `create` to admins would take students' old records out of erasure.
 */
export function keepErasable(
  accepted: DataDeclaration,
  wanted: DataDeclaration,
  filled: string[],
): DataDeclaration {
  const personal = filled.flatMap((name) => {
    const [before, after] = [accepted, wanted].map(({ collections }) => collections?.[name]);
    return before && after && !outlivesOwner(before) && outlivesOwner(after)
      ? [[name, { ...after, outlivesOwner: false }] as const]
      : [];
  });
  if (personal.length === 0) return wanted;
  return { ...wanted, collections: { ...wanted.collections, ...Object.fromEntries(personal) } };
}
