import { Component, type ReactNode } from "react";
import { CrashScreen } from "./CrashScreen";
import { isOwnError } from "./own-errors";

/** A build has all its scripts in one folder, or in the page itself. */
const HOME = import.meta.env.DEV ? location.origin : import.meta.url.replace(/[^/?#]*([?#].*)?$/, "");

interface State {
  readonly crash: { readonly error: unknown } | null;
}

/** Catches what is thrown in rendering, as any boundary does, and also in handlers and promises. */
export class CrashGuard extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { crash: null };

  static getDerivedStateFromError(error: unknown): State {
    return { crash: { error } };
  }

  override componentDidMount(): void {
    window.addEventListener("error", this.onError);
    window.addEventListener("unhandledrejection", this.onRejection);
  }

  override componentWillUnmount(): void {
    window.removeEventListener("error", this.onError);
    window.removeEventListener("unhandledrejection", this.onRejection);
  }

  private crashed(error: unknown): void {
    this.setState(({ crash }) => ({ crash: crash ?? { error } }));
  }

  // An event with no error is the browser's own remark, such as a ResizeObserver running late.
  private readonly onError = ({ error, filename }: ErrorEvent): void => {
    if (error !== null && error !== undefined && isOwnError(error, HOME, filename)) this.crashed(error);
  };

  private readonly onRejection = ({ reason }: PromiseRejectionEvent): void => {
    if (isOwnError(reason, HOME)) this.crashed(reason);
  };

  override render(): ReactNode {
    const { crash } = this.state;
    if (!crash) return this.props.children;
    return <CrashScreen error={crash.error} onRetry={() => this.setState({ crash: null })} />;
  }
}
