import { readFailure, Skeleton, toast } from '@foyer-club/shared';
import { useUser } from '@foyer-club/shared/internal';
import { Form } from '@foyer-club/shared/forms';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import {
  applyDraft,
  asNewPost,
  isOlderThan,
  outdatedTexts,
  type Texts,
} from '../drafts/draft-changes';
import { OtherDraft } from '../drafts/other-draft';
import { RestoredNotice } from '../drafts/restored-notice';
import { endSitting, useSitting } from '../drafts/use-sitting';
import type { BlogUpload } from '../posts/blogs-api';
import { formOf, hasNewFiles, type BlogValues } from './blog-values';
import type { EditorMode } from './editor-modes';
import { BlogFields } from './fields/blog-fields';
import { SubmitBar } from './submit-bar';

interface BlogEditorProps {
  mode: EditorMode;
  /** The post being edited, if it is not a new one. */
  postId?: string;
  /** What the form holds when there is no draft. */
  saved: BlogValues;
  /** Rejects if the server refuses. `outdated` is what a restored draft was written from. */
  send: (upload: BlogUpload, agreed: string, outdated: Texts) => Promise<unknown>;
  /** Not called if the writer has left during the upload. */
  onDone: () => unknown;
}

/** The form of Add Blog and Edit Blog. What is not yet sent is kept as a draft in this browser. */
export function BlogEditor({ mode, postId, saved, send, onDone }: BlogEditorProps): ReactNode {
  const { sitting, open, discard } = useSitting(useUser().id, postId);
  const [progress, setProgress] = useState(0);
  const isOpen = useRef(false);
  const restored = sitting?.restored;
  const isOfDeletedPost = restored !== undefined && restored.postId !== postId;
  const outdated = useMemo(
    () => (restored && postId ? outdatedTexts(restored, saved) : {}),
    [restored, postId, saved],
  );
  const base = useMemo(() => ({ ...saved, ...outdated }), [saved, outdated]);

  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  async function submit(values: BlogValues, _form: unknown, agreed: string): Promise<void> {
    setProgress(0);
    const onProgress = hasNewFiles(values) ? setProgress : undefined;
    await send({ form: formOf(values), onProgress }, agreed, outdated).catch((error: unknown) => {
      if (!isOpen.current) toast.error(readFailure(error, mode.failureMessage).message);
      throw error;
    });
    if (sitting) await endSitting(sitting);
    toast.success(mode.successMessage);
    if (isOpen.current) await onDone();
  }

  if (!sitting) return <Skeleton height="36rem" />;

  return (
    <Form
      key={sitting.key}
      draft={sitting.name}
      initialValues={applyDraft(saved, isOfDeletedPost ? asNewPost(restored) : restored?.changes)}
      schema={mode.schema}
      onSubmit={submit}
      failureMessage={mode.failureMessage}
    >
      {restored && (
        <RestoredNotice
          isOlderThanPost={!isOfDeletedPost && isOlderThan(restored, saved)}
          onDiscard={discard}
        />
      )}
      {sitting.others.map((draft) => (
        <OtherDraft key={draft.key} draft={draft} postId={postId} onOpen={open} />
      ))}
      <BlogFields mode={mode} />
      <SubmitBar {...{ mode, sitting, progress }} saved={base} />
    </Form>
  );
}
