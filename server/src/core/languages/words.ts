/** A text that is worded when it is needed, and so in the language of whoever reads it. */
export type Words = () => string;
