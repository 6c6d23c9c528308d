/** A value that `t` has set apart from its sentence. */
export const ISOLATED = /\u2068([^\u2068\u2069]*)\u2069/g;

/** Outlook, Excel and some calendars draw a box for each of these marks. */
export const dropIsolates = (text: string): string => text.replace(/[\u2066-\u2069]/g, '');
