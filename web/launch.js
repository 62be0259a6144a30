// Loads the page's code and words. They come in a hundred files, and one lost on the way would leave the page blank.

try {
  await (await import("./main.js")).translated;
} catch (error) {
  console.error(error);
  // A browser remembers a failed import until the page is reloaded.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit && visit.type !== "reload") location.reload();
  else document.getElementById("unloaded")?.removeAttribute("hidden");
}

export {};
