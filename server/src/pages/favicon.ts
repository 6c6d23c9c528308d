/** A keycap with a caret, the sign for the Ctrl key. */
export const FAVICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#ff6229"/>
<path d="m9 18 7-7 7 7" fill="none" stroke="#17120e" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>
</svg>`;
