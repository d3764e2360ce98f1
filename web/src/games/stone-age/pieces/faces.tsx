import type { ComponentChildren } from "preact";
import type { Building, Card } from "../../../generated/stone-age.ts";
import { classes } from "../../../ui/classes.ts";
import { capital, count } from "../../../ui/words.ts";
import { bottomText, cardText, costText, FIGURES } from "../names.ts";
import styles from "./pieces.module.css";
import { Die, Icon, Pieces, times } from "./pieces.tsx";

/** Above, what the card gives at once. Below, what it counts for at the end. */
export function CardFace({ card }: { card: Card }) {
  const [picture, caption] = top(card);
  return (
    <span class={styles.face} role="img" aria-label={capital(cardText(card))}>
      <span class={styles.card}>
        <span>
          <span class={styles.line}>{picture}</span>
          <small>{capital(caption)}</small>
        </span>
        <span class={card.figure ? styles.figure : styles.culture}>
          <span class={styles.line}>
            {card.symbol && <Icon name={card.symbol} />}
            {card.figure && (
              <>
                {times(card.figures, (index) => (
                  <span key={index} class={styles.person}>
                    <Icon name="points" />
                  </span>
                ))}
                ×<Icon name={FIGURES[card.figure].icon} />
              </>
            )}
          </span>
          <small>{capital(bottomText(card))}</small>
        </span>
      </span>
    </span>
  );
}

function top({ top, amount, resource }: Card): [ComponentChildren, string] {
  const gain = (name: Parameters<typeof Icon>[0]["name"]) => (
    <>
      +{amount}
      <Icon name={name} />
    </>
  );
  const dice = (faces: number[]) => faces.map((face) => <Die key={face} face={face} />);
  switch (top) {
    case "diceForItems":
      return [dice([1, 4, 6]), "a gift each"];
    case "resourceDice":
      return [[dice([3, 5]), <Icon key="for" name={resource ?? "any"} />], `roll for ${resource}`];
    case "resource":
      return [gain(resource ?? "any"), `${resource}`];
    case "flexResources":
      return [gain("any"), "your choice"];
    case "cardDraw":
      return [gain("card"), "secret card"];
    case "oneUseTool":
      return [gain(top), "one use"];
    case "foodProduction":
      return [gain(top), "food a round"];
    default:
      return [gain(top), top];
  }
}

export const tileText = ({ cost, points }: Building) =>
  `${costText(cost)}, for ${points === null ? "their worth in points" : `${points} points`}`;

export function TileFace({ tile }: { tile: Building }) {
  const { exactly, least, most, kinds } = tile.cost;
  return (
    <span class={styles.face} role="img" aria-label={tileText(tile)}>
      <span class={styles.tile}>
        <span class={styles.house}>
          <Icon name="building" />
          <span class={styles.worth}>
            <Icon name="points" />
            {tile.points ?? "?"}
          </span>
        </span>
        <span class={classes(styles.line, styles.cost)}>
          {exactly ? (
            <Pieces bag={exactly} />
          ) : (
            <>
              {least === most ? most : `${least}–${most}`}
              <Icon name="any" />
              <small>{kinds ? count(kinds, "kind") : "any"}</small>
            </>
          )}
        </span>
      </span>
    </span>
  );
}
