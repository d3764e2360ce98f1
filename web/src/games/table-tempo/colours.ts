import { COLOURS } from "../../generated/table-tempo.ts";

const NAMES = ["Red", "Blue", "Yellow", "Green", "Purple", "Orange", "Teal", "Pink"];

/** The luminance at which black and white stand out equally: by 4.58 to 1, which is enough. */
const MIDDLE = 0.179;

export const colourName = (colour: string) => NAMES[COLOURS.indexOf(colour)] ?? colour;

/** The properties that paint an element in a player's colour, with ink that can be read on it. */
export function painted(colour = "#808080") {
  const light = luminance(colour) > MIDDLE;
  return {
    "--colour": colour,
    "--on-colour": light ? "#000" : "#fff",
    "--stripe": light ? "#ffffff47" : "#00000029",
  };
}

/** As WCAG defines it. */
function luminance(colour: string): number {
  const light = (at: number) => {
    const level = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5);
}
