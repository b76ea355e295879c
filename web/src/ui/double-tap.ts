// The second half of a double tap must neither repeat the action nor land on whatever took the button's place.

/** Safari does not count taps in `detail`, so a finger's are matched by time and place. */
const TAP_GAP_MS = 400;
const TAP_REACH_PX = 30;
const GUARDED = ":is(button, a[href]):not([data-repeatable])";

export function ignoreDoubleTaps(): void {
  let byFinger = false;
  /** The last click, if it was on something guarded or was itself ignored. */
  let last: MouseEvent | undefined;

  const follows = (click: MouseEvent, first: MouseEvent): boolean =>
    byFinger
      ? click.timeStamp - first.timeStamp < TAP_GAP_MS &&
        Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < TAP_REACH_PX
      : click.detail > 1;

  function onPointerDown({ pointerType }: PointerEvent): void {
    byFinger = pointerType !== "mouse";
  }

  function onClick(click: MouseEvent): void {
    // The keyboard's clicks, and the app's own, count none.
    if (click.detail === 0) return;
    const isSecond = last !== undefined && follows(click, last);
    last = isSecond || (click.target as Element).closest(GUARDED) ? click : undefined;
    if (!isSecond) return;
    click.preventDefault();
    click.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
