import { Bot } from "lucide-preact";
import styles from "./Avatar.module.css";

/** A name's first character, on a colour that follows from the name. */
export function Avatar({ name, bot }: { name: string; bot?: unknown }) {
  const characters = Array.from(name.trim());
  const hue = characters.reduce((sum, each) => (sum * 37 + (each.codePointAt(0) ?? 0)) % 360, 0);
  return (
    <span class={styles.avatar} style={{ "--hue": hue }} aria-hidden="true">
      {bot ? <Bot size={18} /> : characters[0]?.toUpperCase()}
    </span>
  );
}
