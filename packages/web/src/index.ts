// What the static site takes from the page.
export { App, FullPageMessage } from "./app.tsx";
export { Die } from "./dice/die.tsx";
export { pushAddress, tokenOfPage } from "./table-session/address.ts";
export { type Host, HostContext } from "./table-session/host.ts";
export { useTableSession } from "./table-session/table-session.ts";
export { BusyContext, Button, CloseButton } from "./ui/button.tsx";
export { ConfirmButton } from "./ui/confirm-button.tsx";
export { Dialog } from "./ui/dialog.tsx";
export { Form, SegmentedControl, TextField } from "./ui/fields.tsx";
export { FileField } from "./ui/file-field.tsx";
export { PageHeader } from "./ui/page-header.tsx";
export { Panel } from "./ui/panel.tsx";
export { PreferencesContext, usePreferences, useStoredPreferences } from "./ui/preferences.ts";
export { saveFile } from "./ui/save-file.ts";
export { readStored, removeStored, writeStored } from "./ui/storage.ts";
export { lang, Paragraph, say } from "./ui/words.tsx";
