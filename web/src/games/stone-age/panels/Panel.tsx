import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../../ui/IconButton.tsx";
import styles from "./panels.module.css";

interface Props {
  title: string;
  about?: ComponentChildren;
  /** The card or tile that is being decided on. */
  picture?: ComponentChildren;
  onClose?: () => void;
  children?: ComponentChildren;
}

/** One decision. It borrows the focus for its `data-first` button, and blocks nothing. */
export function Panel({ title, about, picture, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = panel.current;
    const opener = document.activeElement;
    (element?.querySelector<HTMLElement>("[data-first=true]:enabled") ?? element)?.focus();
    return () => {
      const borrowed = element?.contains(document.activeElement);
      if (borrowed && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section ref={panel} class={styles.panel} aria-label={title} tabIndex={-1}>
      <div class={styles.head}>
        {picture && <div class={styles.picture}>{picture}</div>}
        <div class="grow">
          <h3>{title}</h3>
          <p>{about}</p>
        </div>
        {onClose && <IconButton icon={X} label="Close" onClick={onClose} />}
      </div>
      {children}
    </section>
  );
}

interface ActionProps {
  /** The one that most players want. */
  first?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

export function Action({ first, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      class={first ? "button primary grow" : "button"}
      data-first={first}
      {...rest}
    />
  );
}
