import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function IconButton({ icon: Icon, label, children, ...rest }: Props) {
  return (
    <button type="button" class="button quiet icon" aria-label={label} title={label} {...rest}>
      <Icon />
      {children}
    </button>
  );
}
