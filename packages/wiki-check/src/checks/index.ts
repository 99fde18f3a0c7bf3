import type { Check } from "./check.ts";
import { budgets } from "./budgets.ts";
import { citations } from "./citations.ts";
import { dates } from "./dates.ts";
import { headings } from "./headings.ts";
import { infobox } from "./infobox.ts";
import { links } from "./links.ts";
import { pictures } from "./pictures.ts";
import { sources } from "./sources.ts";
import { tables } from "./tables.ts";
import { typos } from "./typos.ts";
import { uncheckedFiles } from "./unchecked-files.ts";
import { version } from "./version.ts";
import { wording } from "./wording.ts";

export const CHECKS: readonly Check[] = [
  sources,
  infobox,
  headings,
  wording,
  links,
  budgets,
  pictures,
  dates,
  version,
  tables,
  typos,
  uncheckedFiles,
  citations,
];
