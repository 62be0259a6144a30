// Installs the service worker, which keeps the site for use offline.

async function register() {
  const { serviceWorker } = navigator;
  const returning = serviceWorker.controller !== null;
  serviceWorker.onmessage = ({ data }) => data === "updated" && location.reload();
  serviceWorker.controller?.postMessage("update");
  await serviceWorker.register(new URL("../service-worker.js", import.meta.url));

  // Whoever installs the app expects all of it offline, PDF included. Safari and Firefox do not say when that
  // happens: there, running outside the browser's window or coming back for a second visit stands for it.
  const keepEverything = async () => (await serviceWorker.ready).active?.postMessage("keep-everything");
  addEventListener("appinstalled", keepEverything);
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (installed || (returning && !("onappinstalled" in window))) await keepEverything();
}

// Without HTTPS, or in some private windows, there is no service worker; the page still works online.
register().catch((error) => console.warn("sudokulens cannot be kept for offline use:", error));
