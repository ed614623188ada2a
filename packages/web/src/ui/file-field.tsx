import { say } from "./words.tsx";

interface Props {
  label: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(files: File[]): void;
}

/** It takes files of any name, since a phone greys out an ending that it does not know. */
export const FileField = ({ label, multiple, disabled, onFiles }: Props) => (
  <label class="field file-field">
    <span>{label}</span>
    <b class={disabled ? "button disabled" : "button"}>{say("Escolher arquivo", "Choose a file")}</b>
    <input
      type="file"
      multiple={multiple}
      disabled={disabled}
      onChange={({ currentTarget }) => {
        onFiles([...(currentTarget.files ?? [])]);
        // Otherwise choosing the same file again would do nothing.
        currentTarget.value = "";
      }}
    />
  </label>
);
