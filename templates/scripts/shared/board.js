// A board that the reader can touch: it shows a scene, and turns clicks and arrow keys into cells.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  // `current()` is the cell that arrow keys start from.
  constructor(element, { current, onArrow, onClick }) {
    this.element = element;
    element.tabIndex = 0;
    element.setAttribute("role", "application");
    element.setAttribute("aria-label", element.dataset.label);
    element.addEventListener("click", (event) => {
      const cell = this.cellAt(event);
      if (cell) onClick(...cell);
    });
    element.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const cell = current().map((at, axis) => at + arrow[axis]);
      if (this.has(cell)) onArrow(...cell, event);
    });
  }

  show(scene) {
    this.scene = scene;
    // The element takes every event: a picture replaced between press and release would lose a click.
    scene.svg.style.pointerEvents = "none";
    this.element.replaceChildren(scene.svg);
  }

  has(cell) {
    return cell.every((at) => at >= 0 && at < this.scene.side);
  }

  cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.scene.marks.getScreenCTM().inverse());
    const cell = [Math.floor(y), Math.floor(x)];
    return this.has(cell) ? cell : null;
  }
}
