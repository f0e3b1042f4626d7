export interface Skid {
  readonly speed: number;
  readonly rimSpeed: number;
  readonly beta: number;
}

export function timeToRoll({ speed, rimSpeed, beta }: Skid, mu: number, g: number): number {
  return Math.abs(speed - rimSpeed) / (mu * g * (1 + 1 / beta));
}

export function rollingSpeed({ speed, rimSpeed, beta }: Skid): number {
  return (speed + beta * rimSpeed) / (1 + beta);
}
