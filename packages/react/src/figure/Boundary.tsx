'use client';

import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  /** Hears of an error, and of null when new children have been drawn without one. */
  readonly onError?: (error: unknown) => void;
  readonly children: ReactNode;
}

interface BoundaryState {
  readonly failed: boolean;
  readonly tried: ReactNode;
}

/** Keeps a child's error inside its figure, and tries again with each new set of children. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { failed: false, tried: this.props.children };

  static getDerivedStateFromError(): Partial<BoundaryState> {
    return { failed: true };
  }

  static getDerivedStateFromProps(props: BoundaryProps, state: BoundaryState): BoundaryState {
    return props.children === state.tried ? state : { failed: false, tried: props.children };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError?.(error);
  }

  override componentDidUpdate(_: BoundaryProps, before: BoundaryState): void {
    if (before.failed && !this.state.failed) this.props.onError?.(null);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
