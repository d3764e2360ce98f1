import type { LucideIcon } from "lucide-preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  shortcut?: string;
}

export function Action({ icon: Icon, label, shortcut, ...rest }: Props) {
  return (
    <button type="button" class="button" aria-keyshortcuts={shortcut} {...rest}>
      <Icon /> {label}
      {shortcut && (
        <span aria-hidden="true">
          <kbd>{shortcut}</kbd>
        </span>
      )}
    </button>
  );
}
