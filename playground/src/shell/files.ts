import { byId, el } from "./dom";

/** A browser may start to read a download well after the click. */
const DOWNLOAD_KEPT_MS = 60_000;

/** Calls `take` with the files that are dropped on the page, or chosen with the Open button. */
export function receiveFiles(take: (files: File[]) => void): void {
  const offer = (files: FileList | null | undefined) => {
    if (files?.length) take([...files]);
  };
  const input = byId("files") as HTMLInputElement;
  byId("open").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    offer(input.files);
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) document.body.classList.remove("dropping");
  });
  addEventListener("drop", (event) => {
    document.body.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    offer(event.dataTransfer.files);
  });
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS);
}
