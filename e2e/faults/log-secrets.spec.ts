import { expectNoSecretsInLog } from './support/walk-with-secrets';
import { test } from './support/with-settings';

test('the most talkative log names each request, and holds no secret', ({ startWith }) =>
  expectNoSecretsInLog(startWith));
