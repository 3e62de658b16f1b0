import { Component, type ReactNode } from 'react';
import { messageOf } from '../core/errors.ts';

interface BoundaryProps {
  readonly fallback: (error: string, retry: () => void) => ReactNode;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly error: string | null;
}

/** Catches a failure to render. The maze lives in the stores, so it is not lost with the components. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { error: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (error === null) return this.props.children;
    return this.props.fallback(error, () => this.setState({ error: null }));
  }
}
