import { t } from '@foyer-club/shared/rules';

/** What each view asks the server for, beside the event. */
export const VIEWS = {
  top: { where: { answered: false, hidden: false }, sort: '-votes.count' },
  newest: { where: { answered: false, hidden: false }, sort: '-createdAt' },
  answered: { where: { answered: true, hidden: false }, sort: '-votes.count' },
  hidden: { where: { hidden: true }, sort: '-createdAt' },
  mine: { where: {}, mine: true, sort: '-createdAt' },
} as const;

export type View = keyof typeof VIEWS;

export const wordsOf = (view: View): { label: string; empty: string } =>
  ({
    top: { label: t('Most votes'), empty: t('No open questions') },
    newest: { label: t('Newest'), empty: t('No open questions') },
    answered: { label: t('Answered'), empty: t('Nothing has been answered yet') },
    hidden: { label: t('Hidden'), empty: t('Nothing is hidden') },
    mine: { label: t('Yours'), empty: t('You have not asked anything yet') },
  })[view];
