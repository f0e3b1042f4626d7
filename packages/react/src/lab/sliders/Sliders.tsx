'use client';

import { numberAt, unitOf, withValue, type Scene } from '@carom/core';
import { useRef, useState, type ReactElement } from 'react';
import { attempt } from '../../attempt.ts';
import { keepingKeys } from '../../controls/keys.ts';
import { describeError } from '../../words/errors/describe-error.ts';
import type { Bench } from '../bench.ts';
import { NumberInput } from '../panels/inputs.tsx';
import { fieldName, ownerName, parseSlider } from './sliders.ts';

/** A named slider and a number box. Either starts the run again with the new number. */
export function SliderRow({
  bench,
  text,
}: {
  readonly bench: Bench;
  readonly text: string;
}): ReactElement {
  const { scene, words, setup } = bench;
  // A range that followed the value would run away from the reader's thumb.
  const [first] = useState(scene);
  const [refusal, setRefusal] = useState('');
  const offered = useRef<Scene | null>(null);
  const { value: read, error } = attempt(() => {
    // The scene may have lost the number since.
    const present = attempt(() => numberAt(scene, text.split(':')[0] ?? '')).error === null;
    const slider =
      (present && attempt(() => parseSlider(text, first, words)).value) ||
      parseSlider(text, scene, words);
    return { ...slider, value: numberAt(scene, slider.path) };
  });
  if (error)
    return (
      <div role="alert">
        {words.say('lab.badSetting', {
          name: `sliders="${text}"`,
          problem: error.message,
        })}
      </div>
    );

  const { path, min, max, step, value, dimension } = read;
  const [owner, field] = [ownerName(path, scene, words), fieldName(path, words)];
  const name = owner ? words.say('labelled', { name: owner, text: field }) : field;
  const unit = unitOf(dimension, scene);
  const change = (to: number): void => {
    const { value: next, error: refused } = attempt(() => withValue(scene, path, to));
    setRefusal(refused ? describeError(refused, words, scene) : '');
    offered.current = next;
    if (next) setup.onSceneChange?.(next);
  };
  const commit = (): void => {
    if (offered.current) setup.onSceneCommit?.(offered.current);
    offered.current = null;
  };
  const keys = keepingKeys(/^(Arrow|Page|Home|End)/);
  return (
    <div className="carom-slider" data-slider={path}>
      <span>{name}</span>
      <div className="carom-track">
        <input
          type="range"
          {...{ min, max, step, value }}
          aria-label={name}
          aria-valuetext={bench.text(value, dimension)}
          onChange={(event) => change(event.currentTarget.valueAsNumber)}
          onPointerUpCapture={commit}
          onBlur={commit}
          onKeyDownCapture={keys.onKeyDownCapture}
          onKeyUpCapture={(event) => {
            keys.onKeyUpCapture(event);
            commit();
          }}
        />
      </div>
      <NumberInput
        {...{ words, value, min, max, unit }}
        label={name}
        onChange={(to) => {
          change(to);
          commit();
        }}
      />
      {refusal && <span role="alert">{refusal}</span>}
    </div>
  );
}
