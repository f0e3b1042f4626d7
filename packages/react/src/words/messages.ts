import type * as errors from './errors/en.ts';
import type * as exercise from './exercise/en.ts';
import type * as figure from './figure/en.ts';
import type * as handles from './handles/en.ts';
import type * as lab from './lab/en.ts';
import type * as present from './present/en.ts';
import type * as simulation from './simulation/en.ts';
import type * as sweep from './sweep/en.ts';

type Feature = typeof figure | typeof handles | typeof sweep | typeof simulation | typeof exercise;
type KeysOf<Texts> = Texts extends unknown ? keyof Texts : never;

/** The texts of one language, by key. Later releases add only optional keys. */
export type Messages = { readonly [Key in KeysOf<Feature['required']>]: string } & {
  readonly [Key in KeysOf<Feature['en'] | typeof errors.en>]?: string;
};

/** The texts of the laboratory and of presenting. They load with those, so `createWords` has none. */
export type LateMessages = { readonly [Key in keyof (typeof lab.en & typeof present.en)]: string };
