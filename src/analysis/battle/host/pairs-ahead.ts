import type { Army } from "../play/army.js";
import type { HostUnits, KnownType } from "./units.js";

/**
 * Finds the new pairs that many battles will need, in the order of their targets. Attacks on one target share their
 * steps and tables, which are then still at hand, so they take a third less time than in the order of the battles.
 */
export class PairsAhead {
  /** For each target, 1 at the number of each type that has been paired with it here. */
  private readonly asked: Uint8Array[] = [];
  bytes = 0;

  constructor(private readonly units: HostUnits) {}

  newIn(battles: readonly { readonly a: Army; readonly b: Army }[]) {
    const wanted: (readonly [attacker: KnownType, target: KnownType])[] = [];
    const want = (attackers: readonly KnownType[], targets: readonly KnownType[]): void => {
      for (const target of targets)
        for (const attacker of attackers) if (this.isNew(attacker, target)) wanted.push([attacker, target]);
    };
    for (const { a, b } of battles) {
      const [ofA, ofB] = [
        a.map(({ unit }) => this.units.typeOf(unit)),
        b.map(({ unit }) => this.units.typeOf(unit)),
      ];
      want(ofA, ofB);
      want(ofB, ofA);
    }
    return wanted.sort((one, other) => one[1].target - other[1].target);
  }

  private isNew({ number }: KnownType, { target: index }: KnownType): boolean {
    let asked = this.asked[index];
    if (!asked || number >= asked.length) {
      const wider = new Uint8Array(2 * number + 64);
      wider.set(asked ?? []);
      this.bytes += wider.length - (asked?.length ?? 0);
      asked = wider;
      this.asked[index] = wider;
    }
    if (asked[number] === 1) return false;
    asked[number] = 1;
    return true;
  }
}
