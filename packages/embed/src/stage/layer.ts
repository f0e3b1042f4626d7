import { StageNode } from './node.ts';

/** A node whose element is a canvas. The methods are named as Konva names them. */
export class LayerNode extends StageNode {
  #pixelRatio = 1;
  #due = false;

  override getLayer(): this {
    return this;
  }

  getCanvas(): this {
    return this;
  }

  getPixelRatio(): number {
    return this.#pixelRatio;
  }

  setPixelRatio(pixelRatio: number): void {
    this.#pixelRatio = pixelRatio;
  }

  /** Draws on the next frame, once for any number of changes. */
  override changed(): void {
    if (this.#due) return;
    this.#due = true;
    const view = this.element?.ownerDocument.defaultView ?? window;
    view.requestAnimationFrame(() => this.#due && this.drawScene());
  }

  drawScene(): void {
    this.#due = false;
    // The Layer component gives this node no other element.
    const canvas = this.element as HTMLCanvasElement | null;
    const pen = canvas?.getContext('2d');
    if (!canvas || !pen) return;
    const ratio = this.#pixelRatio;
    for (const side of ['width', 'height'] as const) {
      const pixels = Math.floor((this.parent?.attributes[side] ?? 0) * ratio);
      if (canvas[side] !== pixels) canvas[side] = pixels;
    }
    pen.clearRect(0, 0, canvas.width, canvas.height);
    this.paint(pen, new DOMMatrix([ratio, 0, 0, ratio, 0, 0]));
  }
}

/** The node that holds the layers, and gives them their size. */
export class RootNode extends StageNode {
  override getStage(): this {
    return this;
  }

  getLayers(): LayerNode[] {
    return this.children.filter((child) => child instanceof LayerNode);
  }

  container(): HTMLElement | null {
    return this.element;
  }

  override changed(): void {
    for (const layer of this.getLayers()) layer.changed();
  }
}
