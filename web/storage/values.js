// Small JSON values with a version: the settings, which last, and what one tab remembers across a reload.

const VERSION = 1;

/**
 * @param {"localStorage" | "sessionStorage"} area By name, since merely naming a blocked one throws.
 * @param {string} key
 */
function storedValue(area, key) {
  function readAnyVersion() {
    try {
      return JSON.parse(window[area].getItem(key) ?? "null");
    } catch {
      return null;
    }
  }
  /** @returns {any} An empty object when storage is blocked, or the value is damaged or of another version. */
  function read() {
    const stored = readAnyVersion();
    return stored?.version === VERSION ? stored : {};
  }
  return {
    read,
    /**
     * Changes some members, unless storage is blocked, is full, or belongs to a later version of the page.
     *
     * @param {object} members
     */
    update(members) {
      if (readAnyVersion()?.version > VERSION) return;
      try {
        window[area].setItem(key, JSON.stringify({ version: VERSION, ...read(), ...members }));
      } catch {
        // The page works without it. It is the games' own storage that has to say when it fails.
      }
    },
  };
}

const settings = storedValue("localStorage", "sudokulens.settings");

/** Where version 1 of the saved games lived. */
export const oldGames = storedValue("localStorage", "sudokulens.games");

/** The tab's lesson or game, its chosen cell, whether notes are on, and any moves that are not yet stored. */
export const tabState = storedValue("sessionStorage", "sudokulens.tab");

const lessons = storedValue("localStorage", "sudokulens.lessons");

/** @param {string} technique */
export const solvedExercises = (technique) => Math.max(Math.trunc(Number(lessons.read().solved?.[technique])) || 0, 0);

/** @param {string} technique */
export const countSolvedExercise = (technique) =>
  lessons.update({ solved: { ...lessons.read().solved, [technique]: solvedExercises(technique) + 1 } });

/**
 * @param {"lang" | "theme" | "notation"} name
 * @param {readonly string[]} allowed
 */
export const savedSetting = (name, allowed) => allowed.find((value) => value === settings.read()[name]);

/**
 * @param {"lang" | "theme" | "notation"} name
 * @param {string} value
 */
export const saveSetting = (name, value) => settings.update({ [name]: value });
