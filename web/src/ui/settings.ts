import { kept } from "../connection/kept.ts";

export const theme = kept<"auto" | "light" | "dark">("theme", "auto");
export const soundOn = kept("sound", true);
export const vibrationOn = kept("vibration", true);
export const screenKeptOn = kept("screen-on", true);
