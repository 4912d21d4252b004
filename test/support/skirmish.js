/**
 * A small experiment whose figures can be worked by hand. One shot hits on 4+ and wounds on 4+, and no one has a
 * save, so it kills with a chance of 1/4. Neither side's shots can wipe out the other.
 */
export function skirmish(edit = () => {}) {
  const body = { models: 10, bs: 4, toughness: 4, wounds: 1 };
  const experiment = {
    system: "wh40k-9e",
    title: "A skirmish",
    trials: 2000,
    weapons: {
      Rifle: { range: 24, type: "Assault 1", strength: 4 },
      Carbine: { range: 24, type: "Assault 1", strength: 4 },
    },
    units: {
      Reds: { ...body, points: 100, weapons: { Rifle: 2 } },
      Blues: { ...body, points: 100, weapons: { Carbine: 2 } },
      Greens: { ...body, points: 100, weapons: { Carbine: 2 } },
    },
    situations: { Open: { distance: 12 } },
  };
  edit(experiment);
  return experiment;
}

/** The Reds' two rifles fire twice each, so their mean kills go from 2/4 to 4/4. */
export const twiceTheShots = ({ weapons }) => {
  weapons.Rifle.type = "Assault 2";
};
