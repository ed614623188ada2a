import type { Pack } from "@sumula/domain";
import { stringify } from "yaml";

/** Writes YAML that `readPack` reads back as the same pack. */
export const writePack = (pack: Pack): string => stringify(pack, { aliasDuplicateObjects: false, lineWidth: 0 });
