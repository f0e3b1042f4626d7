'use client';

import { Component } from 'react';

/** Calls `run` for each render, just before React writes it to the DOM. No hook runs that early. */
export class BeforeCommit extends Component<{ readonly run: () => void }> {
  override componentDidMount(): void {
    this.props.run();
  }

  override getSnapshotBeforeUpdate(): null {
    this.props.run();
    return null;
  }

  // React asks for this beside a snapshot.
  override componentDidUpdate(): void {}

  override render(): null {
    return null;
  }
}
