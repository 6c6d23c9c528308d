import { foldForSearch, searchWords } from '@foyer-club/shared/internal/rules';

/** People write `Al-Sabah`, `Al Sabah` and `Alsabah`, or `عبد الله` and `عبدالله`, for one name. */
const GAPS = /[\s\p{P}]+/gu;

/** The same for names that differ only in how they are written. */
export const joinName = (name: string): string => foldForSearch(name).replace(GAPS, '');

interface FoldedName {
  /** With a space before each word. */
  spaced: string;
  joined: string;
}

export type FindByName = <Item extends { name: string }>(items: Item[], search: string) => Item[];

/**
 * Makes a search that lists first the names whose words start as typed. It folds each name once,
 * however often the list is replaced.
 */
export function createNameFinder(): FindByName {
  const foldedNames = new Map<string, FoldedName>();

  function fold(name: string): FoldedName {
    let folded = foldedNames.get(name);
    if (!folded) {
      const spaced = ` ${foldForSearch(name).replace(GAPS, ' ')}`;
      folded = { spaced, joined: spaced.replaceAll(' ', '') };
      foldedNames.set(name, folded);
    }
    return folded;
  }

  return (items, search) => {
    const words = searchWords(search.replace(GAPS, ' '));
    if (words.length === 0) return [];
    return items
      .flatMap((item) => {
        const { spaced, joined } = fold(item.name);
        if (!words.every((word) => joined.includes(word))) return [];
        const looseWords = words.filter((word) => !spaced.includes(` ${word}`)).length;
        return { item, spaced, looseWords };
      })
      .sort(
        (a, b) =>
          a.looseWords - b.looseWords || Number(a.spaced > b.spaced) - Number(a.spaced < b.spaced),
      )
      .map(({ item }) => item);
  };
}
