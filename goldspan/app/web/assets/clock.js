// Active time. It stops when the tab is hidden or the window left, and after a while with no input.

const INPUTS = ["keydown", "pointerdown", "pointermove", "wheel"];

export class Clock {
  counted = 0;
  /** @type {number | null} */
  lastInput = null;
  patience = 60;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    for (const type of INPUTS) addEventListener(type, () => this.wake(), { capture: true, passive: true, signal });
    addEventListener("blur", () => this.pause(), { signal });
    addEventListener("focus", () => this.wake(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.pause() : this.wake()), { signal });
  }

  /** @param {number} seconds @param {number} [patience] */
  start(seconds, patience = this.patience) {
    Object.assign(this, { counted: seconds, patience, lastInput: null });
    this.wake();
  }

  get quiet() {
    return this.lastInput === null ? 0 : (performance.now() - this.lastInput) / 1000;
  }

  get seconds() {
    return this.counted + Math.min(this.quiet, this.patience);
  }

  get isPaused() {
    return this.lastInput === null || this.quiet > this.patience;
  }

  pause() {
    [this.counted, this.lastInput] = [this.seconds, null];
  }

  wake() {
    this.pause();
    if (!document.hidden) this.lastInput = performance.now();
  }
}
