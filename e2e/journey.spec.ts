import { walkFromSignUpToDoor } from './support/main-journey';
import { test } from './support/test';

test('a student signs up, registers, and is admitted once', ({ site, openBrowser }) =>
  walkFromSignUpToDoor(site, openBrowser));
