// Runs in the head of a drawn page. The server drew it for anybody, and these let styles fit it.
import { mayHaveSession } from '@foyer-club/shared/browser-memory';
import { followHistory } from './follow-history';
import { holdInput } from './hold-input';

const root = document.documentElement;
root.toggleAttribute('data-had-session', mayHaveSession());
root.toggleAttribute('data-can-share', 'share' in navigator);
holdInput();
followHistory();
