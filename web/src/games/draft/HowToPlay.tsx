export function HowToPlay() {
  return (
    <>
      <p>Build a team from every era, then see whether it can go 16-0.</p>
      <ul>
        <li>Each round spins a program and a decade. Draft one of its players to an empty slot.</li>
        <li>After eight players comes the head coach. No pick can be changed.</li>
        <li>Every player has a hidden rating, which his figures hint at. Scout mode hides them.</li>
        <li>
          The ratings and the coach make your power. That sets your tier, from 7 up to 0, and your
          odds of a title.
        </li>
      </ul>
      <p>
        You have two of each token. <strong>Team</strong> spins for another program, and{" "}
        <strong>Era</strong> takes this one’s other decade. Switch <strong>Keep</strong> on before a
        pick to have the same roster again.
      </p>
      <p class="muted">
        Together, you all pick from the same spin unless you spend a token. The most wins take it.
      </p>
    </>
  );
}
