import { Component, type ReactNode } from 'react';
import { messageOf } from '../core/errors.ts';

interface Props {
  readonly fallback: (error: string, retry: () => void) => ReactNode;
  readonly children: ReactNode;
}

interface State {
  readonly error: string | null;
}

/** Catches a failure to render. The maze lives in the stores, so it is not lost with the components. */
export class Boundary extends Component<Props, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: unknown): State {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === null) return this.props.children;
    return this.props.fallback(error, () => this.setState({ error: null }));
  }
}
