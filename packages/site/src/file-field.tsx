import { say } from "@sumula/web";

/** It takes files of any name, since a phone greys out an ending that it does not know. */
export const FileField = ({ label, onFiles }: { label: string; onFiles(files: File[]): void }) => (
  <label class="field file-field">
    <span>{label}</span>
    <b class="button">{say("Escolher arquivo", "Choose a file")}</b>
    <input
      type="file"
      multiple
      onChange={({ currentTarget }) => {
        onFiles([...(currentTarget.files ?? [])]);
        // Otherwise choosing the same file again would do nothing.
        currentTarget.value = "";
      }}
    />
  </label>
);
