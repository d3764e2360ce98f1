// Stanghetta's numerals, for the players and for boardgame.io's copy of the game.
const DIGITS = [
  ["", "M", "MM", "MMM"],
  ["", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"],
  ["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"],
  ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"],
];

export const roman = (number) =>
  [...String(number).padStart(4, "0")].map((digit, place) => DIGITS[place][digit]).join("");

/** The right letters, in order. */
export function* letters() {
  for (let number = 1; ; number += 1) yield* roman(number);
}
