import { walkFromSignUpToDoor } from './support/main-journey';
import { test } from './support/test';

test.use({ serviceWorkers: 'allow' });

test('a student signs up, registers, and is admitted once', ({ site, openBrowser }) =>
  walkFromSignUpToDoor(site, openBrowser));
