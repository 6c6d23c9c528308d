import { Button, type ShownAnswer } from '@foyer-club/shared';
import { request, TypedText, useDownload } from '@foyer-club/shared/internal';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './answers.module.css';

function FileButton({ id, name }: { id: string; name: string }): ReactNode {
  const { download, busy } = useDownload();
  const save = (): Promise<void> =>
    download(request('GET /answer-files/{id}', { path: { id } }), name);
  return (
    <Button
      variant="secondary"
      size="sm"
      busy={busy}
      className={styles.file}
      onClick={() => void save()}
    >
      {!busy && <Download aria-hidden />}
      <bdi>{name}</bdi>
    </Button>
  );
}

function AnswerList({
  answers,
  className,
}: {
  answers: ShownAnswer[];
  className?: string;
}): ReactNode {
  return (
    <dl className={className}>
      {answers.map(({ questionId, label, answer, fileId }) => (
        <div key={questionId}>
          <dt>
            <bdi>{label}</bdi>
          </dt>
          <dd>{fileId ? <FileButton id={fileId} name={answer} /> : <TypedText text={answer} />}</dd>
        </div>
      ))}
    </dl>
  );
}

const BRIEF = { answers: 2, length: 60 };
const PREVIEW_LENGTH = 200;

/** A few short answers stand in their row. More are folded into one line, unless `open`. */
export function Answers({ answers, open }: { answers: ShownAnswer[]; open?: boolean }): ReactNode {
  const preview = answers.map(({ answer }) => answer).join(' · ');
  if (answers.length <= BRIEF.answers && preview.length <= BRIEF.length) {
    return answers.length > 0 && <AnswerList answers={answers} className={styles.brief} />;
  }
  return (
    <details open={open} className={styles.folded}>
      <summary>
        <bdi>{preview.slice(0, PREVIEW_LENGTH)}</bdi>
      </summary>
      <AnswerList answers={answers} className={styles.full} />
    </details>
  );
}
