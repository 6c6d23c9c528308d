import { accounts } from './accounts/floor';
import { content } from './content/floor';
import { core } from './core/floor';
import { operations } from './operations/floor';
import { registry } from './registry/floor';
import { ticketing } from './ticketing/floor';
import { web } from './web/floor';

/** From the ground up. */
export const FLOORS = [core, accounts, ticketing, content, registry, web, operations];

export const MAIL_KINDS = FLOORS.flatMap(({ mails = [] }) => mails);

export const PERSONAL_DATA = FLOORS.flatMap(({ personalData = [] }) => personalData);

export const KEPT_FILES = FLOORS.flatMap(({ files = [] }) => files);
