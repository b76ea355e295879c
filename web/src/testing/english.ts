// The unit tests speak English.
import { cataloguesOf } from "../../tools/catalogues.ts";
import { speak } from "../words/index.ts";

speak(cataloguesOf("en"), "en-GB");
