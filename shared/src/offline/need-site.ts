let declare = (): void => {};

/** Resolves once this page has shown that it relies on opening without a network. */
export const whenSiteNeeded = new Promise<void>((resolve) => (declare = resolve));

/** For a ticket or a door: the site is stored at once, even while the server is crowded. */
export const needSiteOffline = (): void => declare();
