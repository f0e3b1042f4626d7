import { SweptBalls, type Messages } from '@carom/react';
import type { ReactElement } from 'react';

const messages: Partial<Messages> = {
  decimalSign: ',',
  'name.circle': 'Hindernis {n}',
  'status.hit': 'Treffer bei t = {t}: Die Kugel trifft {what}.',
};

export function German(): ReactElement {
  return <SweptBalls locale="de" messages={messages} controls={false} />;
}
