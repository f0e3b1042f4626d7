/** Those of Konva's attributes that the kit sets. */
export interface Attributes {
  readonly x?: number;
  readonly y?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly visible?: boolean;
  readonly sceneFunc?: (context: { _context: CanvasRenderingContext2D }) => void;
  readonly width?: number;
  readonly height?: number;
  /** These two have no effect here: nothing is looked up by name, and no node hears events. */
  readonly name?: string;
  readonly listening?: false;
}

const KNOWN = /^([xy]|scale[XY]|visible|sceneFunc|width|height|name|listening)$/;

const nodesByElement = new WeakMap<Element, StageNode>();

/** A node of the picture. It has an element, so that React keeps the nodes in their written order. */
export class StageNode {
  readonly parent: StageNode | null;
  attributes: Attributes = {};
  protected element: HTMLElement | null = null;
  #places: Map<Element | null, number> | null = null;

  constructor(parent: StageNode | null) {
    this.parent = parent;
  }

  /** Its place among its parent's children. */
  get index(): number {
    if (!this.parent) return 0;
    this.parent.#places ??= new Map(
      Array.from(this.element?.parentElement?.children ?? [], (element, at) => [element, at]),
    );
    return this.parent.#places.get(this.element) ?? 0;
  }

  get children(): StageNode[] {
    return Array.from(this.element?.children ?? []).flatMap(
      (element) => nodesByElement.get(element) ?? [],
    );
  }

  /** Called after each render, and with no element when the node is removed. */
  update(element: HTMLElement | null, attributes: Attributes): void {
    const unknown = Object.keys(attributes).find((key) => !KNOWN.test(key));
    if (unknown) throw new Error(`carom.js cannot draw a node that has ${unknown}`);
    if (element) nodesByElement.set(element, this);
    this.element = element;
    this.attributes = attributes;
    if (this.parent) this.parent.#places = null;
    this.changed();
  }

  /** Asks for the picture to be drawn again. */
  changed(): void {
    this.parent?.changed();
  }

  getLayer(): StageNode | undefined {
    return this.parent?.getLayer();
  }

  getStage(): StageNode | undefined {
    return this.parent?.getStage();
  }

  // A canvas multiplies its transforms in single precision, which a deep zoom would show.
  protected paint(pen: CanvasRenderingContext2D, outer: DOMMatrixReadOnly): void {
    const { x = 0, y = 0, scaleX = 1, scaleY = 1, visible = true, sceneFunc } = this.attributes;
    if (!visible || (!sceneFunc && !this.element?.firstElementChild)) return;
    const matrix = outer.multiply({ a: scaleX, d: scaleY, e: x, f: y });
    if (sceneFunc) {
      pen.save();
      pen.setTransform(matrix);
      sceneFunc({ _context: pen });
      pen.restore();
    }
    for (const child of this.children) child.paint(pen, matrix);
  }
}
