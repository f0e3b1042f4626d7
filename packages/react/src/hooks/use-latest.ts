'use client';

import { useRef } from 'react';
import { useBrowserLayoutEffect } from './use-browser-layout-effect.ts';

/** The value of the last render, for listeners that outlive the render that made them. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useBrowserLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
