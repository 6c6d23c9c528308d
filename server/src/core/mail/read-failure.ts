import { hideSecrets } from '../monitoring/hide-secrets';
import type { Site } from '../site';

export type Fault =
  /** The provider takes no more for now. */
  | 'quota'
  /** The provider cannot be reached, or does not let the site in. */
  | 'outage'
  /** A refusal that may be about this mail, or about the club's account. */
  | 'sender'
  /** Trouble with this mail that may pass, such as a full mailbox. */
  | 'passing'
  /** The provider has the whole mail, and never said whether it took it. */
  | 'unconfirmed'
  | 'final';

export interface Failure {
  fault: Fault;
  message: string;
}

/** Any failure of a talk with the mail server. `cause` is nodemailer's error. */
export class SmtpFailure extends Error {
  constructor(
    override readonly cause: Error & {
      code?: string;
      responseCode?: number;
      command?: string;
      response?: string;
    },
    readonly wasHandedOver = false,
  ) {
    super(cause.message);
  }
}

/** Nodemailer's own refusals of one mail, which must not hold up the others. */
const UNSENDABLE = ['EENVELOPE', 'EMESSAGE', 'ESTREAM'];

const QUOTA =
  /(sending|submission|daily|hourly|relay|message) ?(quota|limit|rate)|submission.*quota|rate.?limit|too many (messages|e?mails)|throttl/i;

function faultOf({ cause, wasHandedOver }: SmtpFailure): Fault {
  const { code = '', responseCode, command, response = '' } = cause;
  if (!responseCode && UNSENDABLE.includes(code)) return 'final';
  if (!responseCode) return wasHandedOver ? 'unconfirmed' : 'outage';
  // The enhanced status code of RFC 3463, without its class: 1 is an address, 2 a mailbox.
  const status = /^\d{3}[ -]\d\.(\d\.\d+)/.exec(response)?.[1] ?? '';
  const isAboutRecipient = command === 'RCPT TO' && /^[12]\./.test(status);
  // Microsoft 365's answer for an address that it does not know.
  if (command === 'RCPT TO' && responseCode === 550 && status === '4.1') return 'final';
  if (!isAboutRecipient && (status === '4.5' || QUOTA.test(response))) return 'quota';
  if (responseCode === 421 || (command !== 'RCPT TO' && command !== 'DATA')) return 'outage';

  // Routing and policy. After DATA, Microsoft 365 means the sender's own mailbox by these too.
  const aboutSender = command === 'DATA' ? /^([47]\.|1\.8$|2\.(0|2|25\d)$)/ : /^[47]\./;
  if (responseCode >= 550) return aboutSender.test(status) ? 'sender' : 'final';
  return command === 'RCPT TO' && responseCode < 500 ? 'passing' : 'sender';
}

/** Whose trouble an error is, and its words, fit to store and show. */
export function readFailure(site: Site, error: unknown): Failure {
  const words = error instanceof Error ? error.message : String(error);
  return {
    fault: error instanceof SmtpFailure ? faultOf(error) : 'passing',
    message: hideSecrets(site.settings)(words).replaceAll('\0', ''),
  };
}
