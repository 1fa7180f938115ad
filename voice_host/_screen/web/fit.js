// Shrinks the content of each `.fit` box until it fits. The box's own size must not depend on it.

const SMALLEST = 0.3;
const STEPS = 6;
let fitted = new WeakMap(); // box -> the text and size that it was fitted for

export function fitAll() {
  const state = (box) => `${box.clientWidth} ${box.clientHeight} ${box.textContent}`;
  const stale = [...document.querySelectorAll(".fit")].filter((box) => fitted.get(box) !== state(box));
  for (const box of stale) scale(box, 1);
  // All boxes are halved in step, so a whole board costs no more layouts than one field.
  const searches = stale.filter(overflows).map((box) => ({ box, fits: SMALLEST, spills: 1 }));
  const middle = (search) => (search.fits + search.spills) / 2;
  for (let step = 0; step < STEPS; step++) {
    for (const search of searches) scale(search.box, middle(search));
    for (const search of searches) search[overflows(search.box) ? "spills" : "fits"] = middle(search);
  }
  for (const { box, fits } of searches) scale(box, fits);
  for (const box of stale) fitted.set(box, state(box));
}

function scale(box, factor) {
  box.style.setProperty("--fit", factor);
}

function overflows(box) {
  return box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
}

function fitAfresh() {
  fitted = new WeakMap();
  fitAll();
}

addEventListener("resize", fitAfresh);
document.fonts.addEventListener("loadingdone", fitAfresh);
