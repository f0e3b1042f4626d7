const PIECES_A_CHUNK = 4096;

/** Joins many small pieces of text. Adding each to a string would keep 32 bytes for every piece. */
export class TextBuilder {
  length = 0;
  private joined = '';
  private pieces: string[] = [];

  add(piece: string): void {
    if (piece === '') return;
    this.length += piece.length;
    if (this.pieces.push(piece) < PIECES_A_CHUNK) return;
    this.joined = this.toString();
    this.pieces = [];
  }

  toString(): string {
    return this.joined + this.pieces.join('');
  }
}
