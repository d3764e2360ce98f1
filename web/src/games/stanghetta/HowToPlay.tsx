export function HowToPlay() {
  return (
    <>
      <p>The table counts upward in Roman numerals, one letter a turn: I, then I I, then I I I.</p>
      <ul>
        <li>Play the next letter of the number on the stone.</li>
        <li>The letter that completes a number scores a point.</li>
        <li>A wrong letter ends the game, and whoever played it comes last.</li>
        <li>With two or more people, each turn has ten seconds.</li>
      </ul>
      <p>
        <strong>I</strong> is 1, <strong>V</strong> 5, <strong>X</strong> 10, <strong>L</strong> 50,{" "}
        <strong>C</strong> 100, <strong>D</strong> 500 and <strong>M</strong> 1,000. Only the
        standard form counts: 4 is IV, never IIII, and 99 is XCIX, never IC.
      </p>
      <p class="muted">On a keyboard, just type the letters.</p>
    </>
  );
}
