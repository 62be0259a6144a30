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

/**
 * Where only a count was stored, they are taken to be the first ones.
 *
 * @param {string} technique
 * @returns {number[]}
 */
function solvedNumbers(technique) {
  const numbers = lessons.read().numbers?.[technique];
  const length = Math.min(solvedExercises(technique), 1000);
  return Array.isArray(numbers) ? numbers : Array.from({ length }, (_, index) => index + 1);
}

/**
 * The first exercise after this one that is still to be solved.
 *
 * @param {string} technique
 */
export function nextExercise(technique, after = 0) {
  const solved = solvedNumbers(technique);
  let number = after + 1;
  while (solved.includes(number)) number++;
  return number;
}

/**
 * @param {string} technique
 * @param {number} number
 */
export function countSolvedExercise(technique, number) {
  const [{ solved, numbers }, before] = [lessons.read(), solvedNumbers(technique)];
  if (before.includes(number)) return;
  lessons.update({
    solved: { ...solved, [technique]: solvedExercises(technique) + 1 },
    numbers: { ...numbers, [technique]: [...before, number] },
  });
}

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
