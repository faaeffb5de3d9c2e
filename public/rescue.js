// What the page offers once the app has panicked, when none of its own code can be trusted.

const PREFIX = "rollcall:";

/** @returns {string} A backup as src/format/backup.rs writes it. */
function backup() {
  const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  const records = ours.map(([key, text]) => ({ key: key.slice(PREFIX.length), text }));
  return JSON.stringify({ app: "rollcall", v: 1, records });
}

/** @returns {void} */
export function rescue() {
  const page = document.getElementById("stopped");
  const [field, download] = [page?.querySelector("input"), page?.querySelector("a")];
  if (!page?.hidden || !field || !download) return;
  const [reload, copy] = page.querySelectorAll("button");

  // An open dialog would keep every tap from the rest of the page.
  document.getElementById("app")?.remove();
  page.hidden = false;
  page.querySelector("h1")?.focus();
  field.value = location.href;
  reload.onclick = () => location.reload();
  copy.onclick = () => {
    field.select();
    navigator.clipboard?.writeText(field.value).then(() => (copy.textContent = "Link copied"), console.warn);
  };
  try {
    download.href = URL.createObjectURL(new Blob([backup()]));
  } catch {
    // Storage is blocked, so there is nothing to back up.
    download.hidden = true;
  }
}
