// Installs the service worker, which keeps the site for use offline.

async function register() {
  const registration = await navigator.serviceWorker.register(new URL("../service-worker.js", import.meta.url));
  // Whoever installs the app expects all of it offline, PDF included.
  addEventListener("appinstalled", () => registration.active?.postMessage("keep-everything"));
}

// Without HTTPS, or in some private windows, there is no service worker; the page still works online.
register().catch((error) => console.warn("sudokulens cannot be kept for offline use:", error));
