import { useWords } from '../platform/words';
import { defineEndpoints } from './define-endpoints';
import { readFailure } from './failure';
import type { Call } from './request';
import { toast } from '../platform/toast';

// Some browsers start to read the file only after the click has returned.
const KEEP_FILE_MS = 60_000;
// A large sheet is made before its first byte is sent.
const PREPARE_FILE_MS = 180_000;

/** Hands a file to the browser's downloads. */
export function saveFile(file: Blob, fileName: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

const { useDownloadFileMutation } = defineEndpoints((build) => ({
  downloadFile: build.mutation({
    query: ({ call, fileName }: { call: Call; fileName: string }) =>
      Object.assign({}, call, {
        timeout: PREPARE_FILE_MS,
        // The file is saved here, so that it never enters the store.
        async responseHandler(response: Response): Promise<unknown> {
          if (!response.ok) return response.json();
          saveFile(await response.blob(), fileName);
          return null;
        },
      }),
  }),
}));

interface Download {
  /** Saves the reply to a call as a file. A failure is shown as a toast. */
  download: (call: Call, fileName: string) => Promise<void>;
  busy: boolean;
}

/** For files that need the signed-in person's token, which a plain link cannot carry. */
export function useDownload(): Download {
  const { t } = useWords();
  const [fetchFile, { isLoading }] = useDownloadFileMutation();

  async function download(call: Call, fileName: string): Promise<void> {
    const { error } = await fetchFile({ call, fileName });
    if (error) toast.error(readFailure(error, t('The download failed. Please try again.')).message);
  }

  return { download, busy: isLoading };
}
