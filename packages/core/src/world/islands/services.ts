import type { Survey } from '../contacts/survey.ts';
import type { Reader } from '../motion/reader.ts';
import type { Transitions } from '../motion/transitions.ts';
import type { Predictor } from '../prediction/predictor.ts';
import type { Judge } from './crush.ts';

/** The parts of the engine that a tick calls on. */
export interface Services {
  readonly survey: Survey;
  readonly reader: Reader;
  readonly transitions: Transitions;
  readonly predictor: Predictor;
  readonly impacts: Judge;
}
