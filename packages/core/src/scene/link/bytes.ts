import { TextBuilder } from '../text-builder.ts';

// A number is one variable-length integer. Its low 3 bits count the decimal places, the next is the
// sign, and the rest are the digits. 7 places stands for the 8 bytes of a double, which follow.

const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6];
const DOUBLE = 7;
const MOST_DIGITS = 2 ** 45;
const double = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Collects the bytes of a link. */
export class ByteWriter {
  private buffer = new Uint8Array(256);
  private length = 0;

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** A whole number, 7 bits a byte with the lowest first. The top bit says that more follow. */
  count(value: number): void {
    let rest = value;
    for (; rest >= 128; rest = Math.floor(rest / 128)) this.byte(128 + (rest % 128));
    this.byte(rest);
  }

  number(value: number): void {
    const size = Math.abs(value);
    const sign = value < 0 || Object.is(value, -0) ? 8 : 0;
    for (const [places, power] of POWERS_OF_TEN.entries()) {
      const digits = Math.round(size * power);
      // This is the reader's own division, so what passes comes back bit for bit.
      if (digits < MOST_DIGITS && digits / power === size)
        return this.count(digits * 16 + sign + places);
    }
    this.count(DOUBLE);
    double.setFloat64(0, value);
    for (let index = 0; index < 8; index++) this.byte(double.getUint8(index));
  }

  /** By UTF-16 code unit, since UTF-8 cannot hold half a surrogate pair. */
  text(value: string): void {
    this.count(value.length);
    for (let index = 0; index < value.length; index++) this.count(value.charCodeAt(index));
  }

  private byte(value: number): void {
    if (this.length === this.buffer.length) {
      const larger = new Uint8Array(2 * this.length);
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer[this.length++] = value;
  }
}

/** Reads what a `ByteWriter` wrote, and calls `fail` on bytes that none would write. */
export class ByteReader {
  private readonly bytes: Uint8Array;
  readonly fail: () => never;
  private offset = 0;

  constructor(bytes: Uint8Array, fail: () => never) {
    this.bytes = bytes;
    this.fail = fail;
  }

  count(most: number = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let weight = 1; weight < 2 ** 49; weight *= 128) {
      const byte = this.byte();
      value += (byte % 128) * weight;
      if (byte < 128) return value <= most ? value : this.fail();
    }
    return this.fail();
  }

  number(): number {
    const code = this.count();
    const power = POWERS_OF_TEN[code % 8];
    if (power !== undefined) return (Math.floor(code / 16) / power) * (code % 16 < 8 ? 1 : -1);
    for (let index = 0; index < 8; index++) double.setUint8(index, this.byte());
    return double.getFloat64(0);
  }

  characters(length: number): string {
    const text = new TextBuilder();
    while (text.length < length) text.add(String.fromCharCode(this.count(0xffff)));
    return text.toString();
  }

  end(): void {
    if (this.offset < this.bytes.length) this.fail();
  }

  private byte(): number {
    return this.bytes[this.offset++] ?? this.fail();
  }
}
