// Shows any failure on the page. It is a classic script, so it is listening before a module can fail to load.

/** @param {unknown} failure */
function showFailure(failure) {
  const alert = document.querySelector("[role=alert]") ?? document.body.appendChild(Object.assign(document.createElement("p"), { role: "alert" }));
  alert.textContent = `${failure}\nRun \`make content city\` and \`npm install\`, and serve the repository's root.`;
}

addEventListener("error", (event) => showFailure(event.error ?? "A script could not be loaded."), true);
addEventListener("unhandledrejection", (event) => showFailure(event.reason));
