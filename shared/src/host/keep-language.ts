import type { Store, ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { defineEndpoints } from '../api/define-endpoints';
import { request } from '../api/request';
import { ENGLISH, LINKED_LANGUAGE_COOKIE, type BootData } from '../rules/internal';
import { notedLanguage, noteLanguage, saveLanguageHere } from '../session/language-memory';
import { selectSession, type SignedInUser } from '../session/session-slice';

const { endpoints } = defineEndpoints((build) => ({
  saveLanguage: build.mutation({
    query: ({ id, language }: { id: string; language: string }) =>
      request('PUT /user/{id}', { path: { id }, body: { language } }),
  }),
}));

/**
 * Brings the page and the account to one language, when the page first learns who is signed in.
 * What was picked with the switch is saved. Otherwise the page reloads into what the account has.
 */
export function keepLanguage(store: Store, boot: BootData, reload: () => void): void {
  const { code } = boot.language ?? ENGLISH;
  const isPicked = notedLanguage('picked') === code;
  const followed = notedLanguage('followed');
  noteLanguage('followed');
  if (isPicked) saveLanguageHere(code);

  async function save({ id, language }: SignedInUser): Promise<void> {
    const saving = endpoints.saveLanguage.initiate({ id, language: code });
    const dispatch = store.dispatch as ThunkDispatch<never, unknown, UnknownAction>;
    const outcome = language === code ? {} : await dispatch(saving);
    // After a failure, the tab's next page tries again.
    if (!('error' in outcome)) noteLanguage('picked');
  }

  function follow({ language }: SignedInUser): void {
    const isOther = language !== code && boot.languages?.some((known) => known.code === language);
    const isLinked = document.cookie.includes(`${LINKED_LANGUAGE_COOKIE}=`);
    if (!language || !isOther || isLinked || boot.stored || followed === language) return;
    if (document.querySelector('[data-unsaved]')) return;
    noteLanguage('followed', language);
    // Without the note, nothing would end a loop of reloads.
    if (notedLanguage('followed')) reload();
  }

  const stop = store.subscribe(() => {
    const { status, userData } = selectSession(store.getState());
    if (status !== 'signedIn' || !userData) return;
    stop();
    if (isPicked) void save(userData);
    else follow(userData);
  });
}
