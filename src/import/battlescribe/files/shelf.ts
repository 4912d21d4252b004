import type { Problem } from "../../../common/errors.js";
import type { ReadContext } from "../../file-source.js";
import { type Document, readDocument } from "./document.js";
import { neighboursIn } from "./neighbours.js";
import { isSet, listed, nameOf } from "./xml.js";

/** A catalogue with the files that it needs. */
export interface Sources {
  readonly catalogue: Document;
  readonly gameSystem: Document | undefined;
  readonly libraries: readonly Document[];
  /** The catalogue, and the libraries whose units it offers as its own. */
  readonly offering: readonly Document[];
  readonly missing: readonly Problem[];
}

/** Finds files by id, among those given and those beside them, and reads each once. */
export class Shelf {
  private readonly documents = new Map<string | undefined, Document>();
  private readonly folders = new Map<string, Map<string, string>>();

  constructor(
    given: readonly Document[],
    private readonly context: ReadContext,
  ) {
    for (const document of given) this.documents.set(document.root.attributes.id, document);
  }

  private async find(id: string | undefined, beside: Document): Promise<Document | undefined> {
    if (id === undefined) return undefined;
    if (!this.documents.has(id)) {
      const { folder } = this.context.files.split(beside.file);
      const neighbours = this.folders.get(folder) ?? (await neighboursIn(folder, this.context));
      this.folders.set(folder, neighbours);
      const file = neighbours.get(id);
      if (file) this.documents.set(id, await readDocument(file, this.context));
    }
    return this.documents.get(id);
  }

  async sourcesOf(catalogue: Document): Promise<Sources> {
    const missing: Problem[] = [];
    const miss = ({ file }: Document, what: string) =>
      missing.push({
        file,
        message: `${what} is missing, and so is all that it defines. Put it in the same folder.`,
      });
    const { gameSystemId } = catalogue.root.attributes;
    const gameSystem =
      catalogue.root.tag === "gameSystem" ? catalogue : await this.find(gameSystemId, catalogue);
    if (!gameSystem) miss(catalogue, `the game system (the .gst file with the id "${gameSystemId ?? ""}")`);
    const linked = new Set([catalogue]);
    for (const document of linked) {
      for (const link of listed(document.root, "catalogueLinks")) {
        const library = await this.find(link.attributes.targetId, document);
        if (library) linked.add(library);
        else miss(document, `the library "${nameOf(link)}"`);
      }
    }
    const offering = new Set([catalogue]);
    for (const { root } of offering) {
      for (const link of listed(root, "catalogueLinks")) {
        const library = this.documents.get(link.attributes.targetId ?? "");
        if (library && isSet(link, "importRootEntries")) offering.add(library);
      }
    }
    return { catalogue, gameSystem, libraries: [...linked].slice(1), offering: [...offering], missing };
  }
}
