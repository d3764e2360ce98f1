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

/**
 * One decision, which blocks nothing. It takes the focus for its `data-first` button, and gives it
 * back if it is closed. After a move, the focus goes on to the next instead.
 */
export function Panel({ title, about, picture, onClose, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const opener = useRef(document.activeElement);
  useLayoutEffect(() => {
    const element = panel.current;
    (element?.querySelector<HTMLElement>("[data-first=true]:enabled") ?? element)?.focus();
  }, []);
  const close = () => {
    if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    onClose?.();
  };
  return (
    <section
      ref={panel}
      class={styles.panel}
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose && close()}
    >
      <div class={styles.head}>
        {picture && <div class={styles.picture}>{picture}</div>}
        <div class="grow">
          <h3>{title}</h3>
          <p>{about}</p>
        </div>
        {onClose && <IconButton icon={X} label="Close" onClick={close} />}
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
