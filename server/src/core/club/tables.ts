export type SetupMark = 'detailsSaved' | 'mailSent' | 'dismissed';

declare module '../database/tables' {
  interface Tables {
    /** A row for each setting that an admin has saved, so saving one never overwrites another. */
    clubSettings: {
      name: string;
      /** As JSON. */
      value: string;
    };
    /** What has happened on the set-up checklist and leaves no other trace. */
    setupMarks: { name: SetupMark };
  }
}
