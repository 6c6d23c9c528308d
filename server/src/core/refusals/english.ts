export const grouped = (count: number): string => count.toLocaleString('en');

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const people = (count: number): string =>
  count === 1 ? '1 person' : `${grouped(count)} people`;

export const anyOf = (choices: string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);

/** The wording of a rate limit. */
export const tooMany =
  (what: string) =>
  ({ minutes }: { minutes: number }): string =>
    `Too many ${what}. Try again in ${counted(minutes, 'minute')}.`;
