// The second half of a double click must not press whatever the first has brought under the pointer.

export function guardDoubleClicks() {
  /** @type {{button: Element, box: DOMRect} | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail < 2) {
      first = button && { button, box: button.getBoundingClientRect() };
    } else if (first && button !== first.button && isInside(event, first.box)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}

/**
 * @param {MouseEvent} event
 * @param {DOMRect} box
 */
function isInside({ clientX: x, clientY: y }, box) {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
