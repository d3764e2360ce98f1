export function HowToPlay() {
  return (
    <>
      <p>Race to exactly 50 or 100 on a snooker table. Play any ball at any time.</p>
      <ul>
        <li>A red scores 10 or 20, and the colours their usual values. A pot keeps you on.</li>
        <li>One ball can be potted at most twice running.</li>
        <li>Missing a red costs its value. Missing a colour costs nothing.</li>
        <li>A foul costs you the ball’s value, and at least 4.</li>
        <li>A pot that would take you past the target scores nothing, and ends your visit.</li>
        <li>Reach the target and you are home. The last player left loses.</li>
      </ul>
      <p class="muted">
        On a keyboard, <kbd>1</kbd> to <kbd>7</kbd> pot, <kbd>.</kbd> misses a colour, <kbd>R</kbd>{" "}
        misses a red, <kbd>F</kbd> is a foul, <kbd>Z</kbd> undoes and <kbd>Y</kbd> redoes.
      </p>
    </>
  );
}
