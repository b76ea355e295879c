import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";

interface FileProps {
  children: ComponentChildren;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ children, multiple, disabled, onFiles }: FileProps) {
  function take(input: HTMLInputElement) {
    const [first, ...others] = input.files ?? [];
    if (first) onFiles([first, ...others]);
    // The same file may be mended and chosen again.
    input.value = "";
  }
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {children}
      <input
        class="covering"
        type="file"
        multiple={multiple}
        disabled={disabled}
        onChange={(event) => take(event.currentTarget)}
      />
    </label>
  );
}
