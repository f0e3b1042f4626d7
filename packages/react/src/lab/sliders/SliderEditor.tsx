'use client';

import { fieldAt, SCENE_FIELDS } from '@carom/core';
import { useState, type ReactElement } from 'react';
import { attempt } from '../../attempt.ts';
import { Button } from '../../controls/Button.tsx';
import { listOf } from '../../simulation/lab-props.ts';
import type { Bench } from '../bench.ts';
import { NumberInput, Select } from '../panels/inputs.tsx';
import { fieldName, formatSlider, numberPaths, ownerName, parseSlider } from './sliders.ts';

const MOST_LISTED = 100;

/** Lets an author add sliders and set their ranges. */
export function SliderEditor({ bench }: { readonly bench: Bench }): ReactElement {
  const { scene, words, setup } = bench;
  const { say } = words;
  const texts = listOf(setup.sliders);
  const owners = (['balls', 'obstacles', 'outlines'] as const).flatMap((list) =>
    (scene[list] ?? []).slice(0, MOST_LISTED).map((_, place) => `${list}.${place}`),
  );
  const [picked, pick] = useState('balls.0');
  const owner = owners.includes(picked) ? picked : '';
  const paths = numberPaths(scene, owner, owner ? fieldAt(scene, owner) : SCENE_FIELDS).filter(
    (path) => !texts.some((text) => text.split(':')[0] === path),
  );
  const replace = (index: number, ...next: string[]): void =>
    setup.adjust({ sliders: [...texts.slice(0, index), ...next, ...texts.slice(index + 1)] });

  return (
    <>
      <div className="carom-row">
        <Select
          label={say('lab.addSlider')}
          options={[
            ['', say('lab.theScene')],
            ...owners.map((path) => [path, ownerName(path, scene, words) ?? path] as const),
          ]}
          value={owner}
          onChange={pick}
        />
        <Select
          label={say('lab.sliderOf')}
          unseen
          options={[
            ['', say('lab.sliderOf')],
            ...paths.map((path) => [path, fieldName(path, words)] as const),
          ]}
          value=""
          onChange={(path) =>
            path && replace(texts.length, formatSlider(parseSlider(path, scene, words)))
          }
        />
      </div>
      {texts.map((text, index) => {
        const slider = attempt(() => parseSlider(text, scene, words)).value;
        const [path = ''] = text.split(':');
        const name = [ownerName(path, scene, words), fieldName(path, words)]
          .filter(Boolean)
          .join(' ');
        return (
          <div key={index} className="carom-row">
            <b>{name}</b>
            {slider &&
              (['min', 'max', 'step'] as const).map((limit) => (
                <NumberInput
                  key={limit}
                  words={words}
                  caption={say(`lab.${limit}`)}
                  label={say('labelled', { name, text: say(`lab.${limit}`) })}
                  value={slider[limit]}
                  refuses={(to) =>
                    attempt(() =>
                      parseSlider(formatSlider({ ...slider, [limit]: to }), scene, words),
                    ).error !== null
                  }
                  onChange={(to) => replace(index, formatSlider({ ...slider, [limit]: to }))}
                />
              ))}
            <Button label={say('lab.remove', { name })} onClick={() => replace(index)}>
              ×
            </Button>
          </div>
        );
      })}
    </>
  );
}
