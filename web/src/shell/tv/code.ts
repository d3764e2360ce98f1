/** In a room code's alphabet this is 54 bits: short enough to type, and far too many to guess. */
export const PAIRING_LENGTH = 12;
