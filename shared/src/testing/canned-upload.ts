/**
 * An XMLHttpRequest that asks `fetch`, so that canned replies also answer uploads with progress.
 * It reports half of the body as sent, and the rest along with the reply.
 */
export class CannedUpload {
  readonly upload: { onprogress?: (sent: { loaded: number; total: number }) => void } = {};
  onload?: () => void;
  onerror?: () => void;
  onabort?: () => void;
  status = 0;
  response = new ArrayBuffer(0);
  private replyHeaders = new Headers();
  private method = '';
  private url = '';
  private readonly headers = new Headers();

  open(method: string, url: string): void {
    this.method = method;
    this.url = url;
  }

  setRequestHeader(name: string, value: string): void {
    this.headers.set(name, value);
  }

  getAllResponseHeaders(): string {
    return [...this.replyHeaders].map(([name, value]) => `${name}: ${value}\r\n`).join('');
  }

  abort(): void {
    this.onabort?.();
  }

  send(body: FormData): void {
    this.exchange(body).then(
      () => this.onload?.(),
      () => this.onerror?.(),
    );
  }

  private async exchange(body: FormData): Promise<void> {
    this.upload.onprogress?.({ loaded: 1, total: 2 });
    const reply = await fetch(this.url, { method: this.method, headers: this.headers, body });
    this.upload.onprogress?.({ loaded: 2, total: 2 });
    this.status = reply.status;
    this.replyHeaders = reply.headers;
    this.response = await reply.arrayBuffer();
  }
}
