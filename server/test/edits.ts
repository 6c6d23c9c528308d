type Reply = { status: number; body: { review?: { clashes; consequences } } };

/** What a refused edit says that saving will do. */
export const consequencesOf = ({ body }: Reply) =>
  body.review?.consequences.map(({ message }) => message);

/** The `agreed` that accepts every consequence of a refused edit, and gives every clash to one side. */
export const agreeing = ({ body }: Reply, side: 'mine' | 'theirs' = 'mine') =>
  [
    ...body.review!.clashes.map(({ key }) => `${side}:${key}`),
    ...body.review!.consequences.map(({ code }) => code),
  ].join(' ');
