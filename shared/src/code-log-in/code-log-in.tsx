import { useState, type ReactNode } from 'react';
import { readFailure } from '../api/failure';
import { randomId } from '../api/pending-keys';
import { useWords } from '../platform/words';
import { normaliseEmail } from '../rules/internal';
import { keepAwaitedCode, readAwaitedCode, type AwaitedCode } from '../session/awaited-code';
import { Notice } from '../ui/notice';
import { AddressStep, type Address } from './address-step';
import { useCodeLogInMutation, useSendCodeMutation } from './code-api';
import styles from './code-log-in.module.css';
import { CodeStep } from './code-step';
import type { Details } from './detail-fields';
import { NewcomerStep } from './newcomer-step';
import { OtherWays } from './other-ways';
import { keepProvedCode, readProvedCode, type ProvedCode } from './proved-code';

interface CodeLogInProps {
  /** Where the other ways of logging in lead back to. */
  next: string;
  /** The event that the person wants to join, which may take guests. */
  eventId?: string;
  /** Only where the page says that the code confirms a university sign-in. */
  linkUniversity?: true;
  /** An address that was typed elsewhere. */
  email?: string;
  /** Called once an account has been made, rather than found. */
  onNewAccount?: () => void;
}

const sentNow = (to: Address, eventId?: string): AwaitedCode => ({
  ...to,
  eventId,
  sentAt: Date.now(),
});

/** Logs anybody in by a mailed code. Only a newcomer is asked for more, and only after a right code. */
export function CodeLogIn({
  next,
  eventId,
  linkUniversity,
  email = '',
  onNewAccount,
}: CodeLogInProps): ReactNode {
  const { t } = useWords();
  const [sendCode] = useSendCodeMutation();
  const [logIn] = useCodeLogInMutation();
  const [key] = useState(randomId);
  const [awaited, setAwaited] = useState(readAwaitedCode);
  const [proved, setProved] = useState(() => readProvedCode(awaited));
  const [address, setAddress] = useState<Address>(awaited ?? { email, remember: true });
  const [warning, setWarning] = useState<string>();

  function awaitCode(code: AwaitedCode | undefined): void {
    keepAwaitedCode(code);
    setAwaited(code);
    setProved(undefined);
    setWarning(undefined);
  }

  /** Resolves to whether a code is on its way. */
  async function send(typed: Address): Promise<boolean> {
    const to = { email: normaliseEmail(typed.email), remember: typed.remember };
    setAddress(to);
    setWarning(undefined);
    const { error } = await sendCode({ email: to.email, eventId });
    const { code, message } = readFailure(error, '');
    if (code === 'code_mail_delayed') setWarning(message);
    else if (error) throw error as Error;
    else awaitCode(sentNow(to, eventId));
    return !error;
  }

  function step(): ReactNode {
    if (!awaited) return <AddressStep address={address} onSubmit={send} />;

    const present = (code: string, details?: Details): Promise<unknown> =>
      logIn({
        email: awaited.email,
        remember: awaited.remember,
        eventId,
        linkUniversity,
        code,
        key,
        ...details,
      }).unwrap();
    const prove = (code: ProvedCode | undefined): void => {
      keepProvedCode(awaited, code);
      setProved(code);
    };

    async function check(code: string): Promise<void> {
      setWarning(undefined);
      await present(code).catch((error: unknown) => {
        const failure = readFailure(error, '');
        if (failure.code !== 'newcomer_details_needed') throw error;
        prove({ code, fields: Object.keys(failure.errors) });
      });
    }

    async function introduce({ code, fields }: ProvedCode, details: Details): Promise<void> {
      try {
        await present(code, details);
        prove(undefined);
        onNewAccount?.();
      } catch (error) {
        const failure = readFailure(error, '');
        if (failure.code === 'code_expired' || failure.code === 'code_wrong') {
          prove(undefined);
          return setWarning(t('That code has run out. Send it again, and type the new one.'));
        }
        // The club may have come to want more meanwhile.
        prove({ code, fields: [...new Set([...fields, ...Object.keys(failure.errors)])] });
        throw error;
      }
    }

    const shown = { email: awaited.email, onChangeAddress: () => awaitCode(undefined) };
    return proved ? (
      <NewcomerStep {...shown} fields={proved.fields} onSubmit={(all) => introduce(proved, all)} />
    ) : (
      <CodeStep
        {...shown}
        key={awaited.sentAt}
        onSubmit={check}
        onSendAgain={() => send(awaited)}
      />
    );
  }

  return (
    <div className={styles.steps}>
      {warning && <Notice tone="warning">{warning}</Notice>}
      {step()}
      {!proved && <OtherWays next={next} eventId={eventId} email={address.email} />}
    </div>
  );
}
