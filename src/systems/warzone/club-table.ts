/**
 * The club's table of Def values, by faction. An entry is a model's name, then `def`, `def/parry` or
 * `def/parry/parryRanged`. It stays text until a file first looks a model up.
 */
export const CLUB_TABLE: Readonly<Record<string, string>> = {
  Cartel: `
    Doomtrooper Warrior -3; Doomtrooper Marksman 0; Agent 0; Special Agent -1; War Medic 1`,
  Brotherhood: `
    Trooper 0; Trooper Sergeant 0; Elite Trooper -2; Elite Trooper Sergeant -2; Sacred Warrior -3;
    Sacred Sergeant -3; Fury Elite -3; Fury Elite Sergeant -3; Mortificator -3; Assassin -4; Valkyrie -2;
    Vestal -2; Inquisitor -2; Inquisitor Majoris -2; Mystic 0; Keeper of the Art 0; Pilgrim -1;
    Pilgrim Executioner 0/10/8; Arch Primate -1; Arch Primate Heavy -1; Arch Primate Sergeant -2;
    Crucifier -2; Missionary 0; Seeker 0; Watchman 0; Visionary -1`,
  Mishima: `
    Samurai -2; Samurai Leader -2; Samurai Hero -2; Hatamoto -2; Hatamoto Leader -2; Hatamoto Hero -3;
    Shadow Walker -3; Deathbringer -4; Combat Warhead 0; Suicide Warhead 2; Ashigaru 0; Ashigaru Leader -1;
    Ashigaru Hero -1; Demon Hunter -2; Meka -1; Crimson Devil -2; Crimson Devil Leader -2; Tiger Dragon -3;
    Tiger Dragon Leader -3; Tiger Dragon Hero -4; Shinobi -2; Shinobi Leader -2; Shinobi Hero -2;
    Jade Ghost -1; Enigma -3`,
  Capitol: `
    Infantry 0; Infantry Sergeant 0; Infantry Captain 0; Heavy Infantry 0; Heavy Infantry Sergeant 0;
    Heavy Infantry Captain 0; Special Forces -2; Special Forces Sergeant -2; Special Forces Captain -2;
    Desert Scorpion 0; Desert Scorpion Sergeant 0; Desert Scorpion Hero 0; Airborne Ranger 0;
    Airborne Sergeant 0; Dog Soldier 0; Battlehound -2; Colby's Guard -1; Colby's Guard Sergeant -1;
    Barking Spyder Trooper 0; Barking Spyder Sergeant 0; Barking Spyder Hero 0; Wolverine -1; Antagon 0`,
  Imperial: `
    Regular/Trencher 0; Regular/Trencher Sergeant 0; Regular/Trencher Captain 0; Special Forces -2;
    Special Forces Sergeant -2; Special Forces Captain -2; Wolfbairn 0; Mourning Wolf (any) -3;
    Wolfbane (Other) -2; Wolfbane (Other) Chieftain -3; Wolfbane (Other) Hero -3; Hurricane Walker 0;
    Gray Ghost 0; Young Guard 0; ISC Field Agent -1; Conquistador -1; Fallen Angel 0`,
  Bauhaus: `
    Hussar 0; Hussar Sergeant 0; Hussar Kapitan 0; Ranger -1; Ranger Sergeant -1; Ranger Kapitan -1;
    Etoiles Mortant -2; Etoiles Mortant Sergeant -3; Etoiles Mortant Kapitan -3; Dragoon 0;
    Dragoon Sergeant 0; Dragoon Kapitan 0; Blitzer -2; Blitzer Sergeant -2; Blitzer Kapitan -2;
    Venusian Marshall -2; Order- Staff & Hand -1; Order- Staff & Hand Leader -1; Order - Wolf 0;
    Order - Wolf Sergeant 0; Order - Wolf Kapitan 0; Order - Bear -2; Order - Bear Sergeant -2;
    Order - Bear Kapitan -2; Order - Condor -1; Order - Condor Sergeant -2; Order - Dragon -3;
    Order - Dragon Sergeant -3; Order - Spider -1; Order - Spider Sergeant -1; Order - Spider Kapitan -1;
    Ulfwerner 0; Recitor 0`,
  Cybertronic: `
    Chasseur 0; Chasseur Sergeant 0; Chasseur Hero 0; Cuirassier 0; Erradicator Deathdroid 0;
    Machinator -2; Machinator SW4100 0; Chemiman 0; Enhanced Chasseur -1; Dr. Diana 1; Shock Trooper -1;
    Shock Sergeant -1; Shock Hero -2; Scorpion 0/10; Mirrorman -3; Reaver -1; Reaver Sergeant -1;
    Surveiler 0; 19th Silent 0`,
  "Dark Legion: Algeroth": `
    Undead Legionnaire 1; Necromutant 0; Centurion 0; Immaculate Fury -2; Razide -1; Ezoghoul -2;
    Praetorian Stalker -2; Dark Huntsman -3; Nepharite -3; Mercurial Maculator -2; Bio Giant 0;
    Eaonian Justifier 0; Karnophage -2; Brass Apocalypt 0; Golem of Darkness 0; Tekron 0;
    Nepharite Warlord 0; Immaculate Spawn 0; Praetorian Behemoth 1; Kadaver 0; Necromutant Tormentor 0;
    Nassal 0; Gomorrian Emasculator 0; Infernal Corroder -1; Nasca Razide 0; Carnal Harvester -2`,
  "Dark Legion: Ilian": `
    Templar -1; High Templar -2; Nepharite -2; Hellfire Cart Master 0; Hellfire Cart Slave 0;
    Wheeled Templar -1; Wheeled High Templar -2; Scion of Ilian -1; Children of Ilian 0`,
  "Dark Legion: Semai": `
    Heretic Legionnaire 0; Heretic -1; Callistonian Intruder -3; Nepharite -2; Callistonian Sundancer -1;
    Metropolitan Prophet -1`,
  "Dark Legion: Muawijhe": `
    Screaming Legionnaire 0; Soulslayer -3; Nepharite -2; Slaughtermaster -3; Doomsday Proclaimer 0;
    Angel of Mercy -2`,
  "Dark Legion: Demnogonis": `
    Blessed Legionnaire 1; Curator 0; Nepharite -1; Spawn of Demnogonis 0; Last Ritesman 0; Cairath 2`,
  "Sons of Rasputin": `
    Soldat Trooper 0; Soldat Trooper Sergeant 0; Soldat Trooper Kommandant 0; Soldat Standard Bearer -2;
    Soldat Schwerwaffe -2; Shock Soldat -2; Shock Soldat Sergeant 0; Jaeger Commando 0; Soldat Vicar 0;
    Northern Son -2; Cossack -2; Cossack Scout -2; Cossack Heavy 0; Cossack Kommandant 0`,
  Templars: `
    Horde Trooper -1; Horde Centur -2; Horde Standard Bearer -1; Gendarme -3; Gendarme Bestal -2;
    Cleanser -4; Templar Legionnaire 0; Gendarme Hunter -1; Templar Cavalry -1; Harpoon Cavalry 0`,
  "Lutheran Triad": `
    Lutheran Disciple -1; Lutheran Sergeant -2; Fusilier -2; Fusilier Sergeant -2; Corsair -3; Greymourn 0;
    Greymourn Loader 0; Patriarch -2; Cavalier -3; Heavy Cavalier -1; Cavalier Scout -2`,
  Crescentia: `
    Brotherbound Trooper 0; Brotherbound Sergeant 0; Jihad Infantry -1; Khan's Guard Trooper -2;
    Khan's Guard Sergeant -2; Lamented -2; Martyr 0; Prophet 0; Mammoth Hero -1`,
};
