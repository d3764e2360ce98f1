const HEADINGS = "h1, h2, h3";

/**
 * Gives the focus somewhere to go when its control is removed or disabled, as a move often does.
 * It goes to the first control marked `data-next`. Until there is one, or its own is enabled
 * again, it rests on the nearest heading, where a second Enter can do no harm.
 */
export function keepFocus(): void {
  /** The control that last had the focus, and then what it was inside, nearest first. */
  let trail: HTMLElement[] = [];
  addEventListener("pointerdown", () => (trail = []), { capture: true });
  addEventListener("focusin", (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    if (!path[0]?.matches(HEADINGS)) trail = path;
  });

  new MutationObserver(() => {
    const [control, ...around] = trail;
    if (!control || !document.activeElement?.matches(`body, :disabled, ${HEADINGS}`)) return;
    const places = [
      control,
      ...document.querySelectorAll<HTMLElement>("[data-next=true]"),
      ...around.flatMap((each) => [...each.querySelectorAll<HTMLElement>(HEADINGS)]),
    ];
    places.some(takesFocus);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

/** Whatever is gone, disabled, hidden or behind a sheet refuses it. */
function takesFocus(place: HTMLElement): boolean {
  if (place === document.activeElement) return !place.matches(":disabled");
  if (place.matches(".unseen")) return false;
  if (place.matches(HEADINGS) && !place.hasAttribute("tabindex")) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  if (place.matches(":focus-visible")) place.scrollIntoView({ block: "nearest" });
  return place === document.activeElement;
}
