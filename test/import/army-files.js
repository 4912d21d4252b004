import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { inProject } from "../support/command.js";
import { catalogue, cost, gameSystem, gun, model, roster, selection, stats } from "./battlescribe/build.js";
import { workbook } from "./support.js";

export const REEVE = [stats("Reeve", '6"|4|3+|4|6+|1'), gun("Bow", '18"|2|3+|5|-1|1|-'), cost(50)];

const zipped = (name, text) => zipSync({ [name]: strToU8(text) });

/** A small file of every kind that can be read, by name. */
export const ARMY_FILES = {
  "lists/army.yaml": "system: wh40k-9e\nweapons: ..\\sheets\\weapons.csv\nunits: ../sheets/army.xlsx#Units\n",
  "sheets/weapons.csv": 'Name,Range,Type,S,AP\n"Épée, long",24",Assault 2,4,-1\n',
  "sheets/army.xlsx": workbook({
    Units: [
      ["Unit", "BS", "T", "W", "Weapons"],
      ["Scout", "3+", 3, 1, "Épée, long"],
    ],
  }),
  "patrol.rosz": zipped("patrol.ros", roster(10, selection("model", 1, "Reeve", ...REEVE))),
  "data/marsh.cat": catalogue("Marsh", model("Reeve", ...REEVE)),
  "data/rules.gstz": zipped("rules.gst", gameSystem(10)),
  "miners/Datasheets.csv": "id|name|loadout|\n1|Digger|This model is equipped with: drill.|\n",
  "miners/Datasheets_models.csv": "datasheet_id|name|T|Sv|inv_sv|W|\n1|Digger|9|3+|-|12|\n",
  "miners/Datasheets_wargear.csv": "datasheet_id|name|range|A|BS_WS|S|AP|D|\n1|Drill|Melee|2|4|9|-2|3|\n",
  "reports/army/results.json": readFileSync(inProject("test/diff/stored/format-1.json"), "utf8"),
};
