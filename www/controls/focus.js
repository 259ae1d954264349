// Moving the keyboard's place to what an action brings up.

/** Some seconds: long enough for any mark. */
const MOST_FRAMES = 300;

/**
 * Gives up if the user moves on first.
 * @param {() => HTMLElement | null | undefined} find
 */
export async function focusWhenShown(find) {
  const [from, page] = [document.activeElement, location.hash];
  for (let frame = 0; frame < MOST_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    const hasMoved = document.activeElement !== from && document.activeElement !== document.body;
    if (hasMoved || location.hash !== page) return;
    const found = find();
    if (found) return found.focus();
  }
}
