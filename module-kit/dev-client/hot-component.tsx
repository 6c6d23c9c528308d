import { api } from '@foyer-club/shared';
import { Component, useSyncExternalStore, type ComponentType, type ReactNode } from 'react';
import './apply-updates';

// RTK Query keeps the first endpoint of a name, so an edited one would be ignored.
const { injectEndpoints } = api;
api.injectEndpoints = (options) => injectEndpoints({ ...options, overrideExisting: true });

interface CrashBoundaryProps {
  file: string;
  edition: number;
  children: ReactNode;
}

/** Catches before the shell does, which would give the module up until the next page load. */
class CrashBoundary extends Component<CrashBoundaryProps, { crash?: string }> {
  override state: { crash?: string } = {};

  static getDerivedStateFromError(error: unknown): { crash: string } {
    return { crash: String(error) };
  }

  override componentDidUpdate({ edition }: CrashBoundaryProps): void {
    if (edition !== this.props.edition) this.setState({ crash: undefined });
  }

  override render(): ReactNode {
    if (this.state.crash === undefined) return this.props.children;
    return (
      <div role="alert" className="foyer-dev-problem">
        <h2>{this.props.file} crashed</h2>
        <pre>{this.state.crash}</pre>
        <p>Fix it and save. The browser’s console has the stack.</p>
      </div>
    );
  }
}

interface HotComponent {
  Exposed: ComponentType;
  /** Draws the file's new default export wherever the old one is on screen. */
  redraw: () => void;
}

/** Stands in for an exposed component, whose first edition the shell would keep for good. */
export function hotComponent(file: string, load: () => { default?: ComponentType }): HotComponent {
  const listeners = new Set<() => void>();
  let edition = 0;

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  // Loaded while rendering, so that a file that throws as it loads is a crash like any other.
  function Latest(props: object): ReactNode {
    const { default: Loaded } = load();
    if (!Loaded) throw new Error(`${file} has no default export.`);
    return <Loaded {...props} />;
  }

  return {
    Exposed: function Exposed(props: object): ReactNode {
      return (
        <CrashBoundary file={file} edition={useSyncExternalStore(subscribe, () => edition)}>
          <Latest {...props} />
        </CrashBoundary>
      );
    },
    redraw(): void {
      edition += 1;
      for (const listener of listeners) listener();
    },
  };
}
