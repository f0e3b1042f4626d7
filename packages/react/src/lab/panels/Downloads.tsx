'use client';

import { useEffect, useRef, useState, type ReactElement } from 'react';
import { asError } from '../../attempt.ts';
import { Button } from '../../controls/Button.tsx';
import { Toggle } from '../../controls/Toggle.tsx';
import { download, fileName } from '../../export/files.ts';
import type { Bench } from '../bench.ts';
import { chartsOf } from '../charts/charts.ts';
import { plotsShown } from '../charts/plots.ts';
import { exportsOf, type LabFile } from '../export/exports.ts';
import { MOST_SECONDS, type Job } from '../export/job.ts';
import { NumberInput } from './inputs.tsx';

const GROUPS = {
  picture: ['pictureSvg', 'picturePng'],
  charts: ['chartsSvg', 'chartsPng'],
  film: ['gif', 'video'],
  data: ['runCsv', 'impactsCsv'],
} as const;

const usesCommas = (): boolean => (0.5).toLocaleString(navigator.language).includes(',');

/** Pictures, films and tables of the run, with progress and a way to cancel. */
export function Downloads({ bench }: { readonly bench: Bench }): ReactElement {
  const { words, setup, scene } = bench;
  const { say } = words;
  const [typed, setSeconds] = useState<number>();
  const [interval, setStep] = useState(0.1);
  const [commas, setCommas] = useState(() => words.messages.decimalSign === ',' || usesCommas());
  const [state, setState] = useState<{ share?: number; news?: string; problem?: string }>({});
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);
  const seconds =
    typed ?? Math.max(5, Math.min(MOST_SECONDS, Math.ceil(setup.world.read().reached)));

  const save = async (file: LabFile): Promise<void> => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    const onProgress = (share: number): void => setState({ share });
    const job: Job = { seconds, interval, decimalComma: commas, signal, onProgress };
    onProgress(0);
    try {
      const { content, extension, suffix = '', remark = '' } = await exportsOf(setup)[file](job);
      signal.throwIfAborted();
      const name = fileName(`${setup.frame?.title ?? scene.title ?? 'carom'} ${suffix}`, extension);
      download(content, name);
      setState({ news: `${say('lab.saved', { name })} ${remark}` });
    } catch (error) {
      if (!signal.aborted)
        setState({ problem: say('lab.failed', { problem: asError(error).message }) });
    }
  };
  const cancel = (): void => {
    running.current?.abort();
    setState({ news: say('lab.cancelled') });
  };
  const row = (group: keyof typeof GROUPS): ReactElement => (
    <div className="carom-buttons">
      <span>{say(`lab.${group}`)}</span>
      {GROUPS[group].map((file) => (
        <Button
          key={file}
          label={say('labelled', { name: say(`lab.${group}`), text: say(`lab.${file}`) })}
          onClick={() => void save(file)}
        >
          {say(`lab.${file}`)}
        </Button>
      ))}
    </div>
  );
  const box = (
    name: 'length' | 'interval',
    value: number,
    onChange: (to: number) => void,
  ): ReactElement => (
    <NumberInput
      {...{ words, value, onChange }}
      min={0.001}
      max={MOST_SECONDS}
      unit="s"
      label={say(`lab.${name}`)}
      caption={say(`lab.${name}`)}
    />
  );

  return (
    <div className="carom-box" data-lab="downloads">
      <div className="carom-row">
        {row('picture')}
        {chartsOf(bench).length + plotsShown(bench).length > 0 && row('charts')}
      </div>
      <div className="carom-row">
        {row('film')}
        {row('data')}
      </div>
      <div className="carom-row">
        {box('length', seconds, setSeconds)}
        {box('interval', interval, setStep)}
        <Toggle label={say('lab.commas')} checked={commas} onChange={setCommas} />
      </div>
      {state.share !== undefined && (
        <div className="carom-row">
          <progress value={state.share} aria-label={say('world.working')} />
          <Button onClick={cancel}>{say('lab.cancel')}</Button>
        </div>
      )}
      <small aria-live="polite">{state.news}</small>
      {state.problem && <div role="alert">{state.problem}</div>}
    </div>
  );
}
