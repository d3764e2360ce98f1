import type { Problem } from "../generated/room.ts";

/** The host said no, and nothing changed. The message is written for players. */
export class Refusal extends Error {
  readonly code: string;
  /** The dotted path of the part at fault, such as `options.bank`. */
  readonly field: string | null;
  /** Every part at fault, and why. */
  readonly faults: Record<string, string>;

  constructor(
    { code, message }: Problem,
    field: string | null = null,
    others?: Record<string, string> | null,
  ) {
    super(field ? message.replace(`${field}: `, "") : message);
    this.code = code;
    this.field = field;
    this.faults = field ? { [field]: this.message, ...others } : {};
  }
}
