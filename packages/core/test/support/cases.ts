import { readFileSync } from 'node:fs';
import type { Ball, FeatureName, Hit, Shape, Vec } from '@carom/core';

export interface Example {
  name: string;
  ball: Ball;
  motion: Vec;
  obstacles: Shape[];
  hit: Hit | null;
}

export interface Reference {
  family: string;
  ball: Ball;
  motion: Vec;
  obstacle: Shape;
  hit: {
    t: number;
    center: Vec;
    point: Vec;
    normal: Vec;
    features: FeatureName[];
    depth: number;
  } | null;
  tolerance: { t: number; position: number; normal: number };
}

const read = (name: string) => readFileSync(new URL(`../cases/${name}`, import.meta.url), 'utf8');

export const examples: Example[] = JSON.parse(read('examples.json'));

export const references: Reference[] = read('sweeps.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
