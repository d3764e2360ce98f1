import { TextField } from "../../ui/fields.tsx";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  isNew?: boolean;
}

export function PasswordField({ isNew, ...props }: Props) {
  return (
    <TextField
      type="password"
      autocomplete={isNew ? "new-password" : "current-password"}
      minLength={isNew ? 8 : undefined}
      note={isNew ? "At least 8 characters." : undefined}
      required
      {...props}
    />
  );
}
