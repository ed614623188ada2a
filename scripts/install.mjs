import { install } from "./tools.mjs";

install();
