/** Told how much of a request's body has been sent, from 0 to 1. */
export type ProgressListener = (fraction: number) => void;

function toResponse(xhr: XMLHttpRequest): Response {
  const lines = xhr.getAllResponseHeaders().matchAll(/^(.+?): (.*)$/gm);
  const headers = [...lines].map(([, name = '', value = '']): [string, string] => [name, value]);
  const body = xhr.response as ArrayBuffer;
  // A status such as 204 refuses even an empty body.
  return new Response(body.byteLength > 0 ? body : null, { status: xhr.status, headers });
}

/** Sends `form` as `fetch` would, but through XMLHttpRequest, which alone reports on an upload. */
export function fetchWithProgress(
  request: Request,
  form: FormData,
  onProgress: ProgressListener,
): Promise<Response> {
  const xhr = new XMLHttpRequest();
  xhr.open(request.method, request.url);
  xhr.withCredentials = true;
  xhr.responseType = 'arraybuffer';
  request.headers.forEach((value, name) => {
    // The form is encoded again, with a boundary of its own.
    if (name !== 'content-type') xhr.setRequestHeader(name, value);
  });
  xhr.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);

  return new Promise<void>((resolve, reject) => {
    request.signal.throwIfAborted();
    request.signal.addEventListener('abort', () => xhr.abort());
    xhr.onload = () => resolve();
    xhr.onerror = xhr.onabort = () => reject(new TypeError('The upload did not finish'));
    onProgress(0);
    xhr.send(form);
  }).then(() => toResponse(xhr));
}
