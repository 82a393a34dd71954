/** @param {File} file @param {number} maxBytes */
async function uploadMap(file, maxBytes) {
  try {
    const content = /\.gz$/i.test(file.name) ? await gunzip(file, maxBytes) : file;
    const blocked = byId("blocked").value.trim();
    return await ask("/open", { name: file.name, blocked }, [content]);
  } catch (error) {
    throw new Error(`${file.name}: ${error.message}`);
  }
}

/** @param {Viewer} viewer */
function offerMaps(viewer) {
  let latest = null;
  /** The board changes only once a whole new one has arrived. @param {Promise<Message>} reply */
  const load = async (reply) => {
    latest = reply;
    try {
      const message = await reply;
      if (reply !== latest) return;
      byId("error").textContent = "";
      viewer.setBoard(new Board(message));
      viewer.search();
    } catch (error) {
      if (reply === latest) byId("error").textContent = error.message;
    }
  };
  const recipe = byId("recipe");
  addChoices(recipe.elements.kind, viewer.catalogue.kinds);
  recipe.addEventListener("submit", (event) => {
    event.preventDefault();
    load(ask("/generate", Object.fromEntries(new FormData(recipe))));
  });
  byId("open").addEventListener("click", () => byId("file").click());
  byId("file").addEventListener("change", ({ target }) => {
    load(uploadMap(target.files[0], viewer.catalogue.maxBytes));
    // So that the same file can be chosen again.
    target.value = "";
  });
}

async function openLive() {
  const [catalogue, map] = await Promise.all([ask("/catalogue"), ask("/first-map")]);
  const viewer = new Viewer(catalogue.header, new Board(map), false);
  offerMaps(viewer);
  byId("moves").addEventListener("change", () => viewer.search());
  byId("save-replay").addEventListener("click", () => saveReplay(viewer));
  byId("compare").addEventListener("change", ({ target }) => {
    if (!target.checked) return viewer.removePane();
    const pane = viewer.addPane();
    pane.controls.solver.selectedIndex = 1;
    viewer.search([pane]);
  });
  viewer.search([viewer.addPane()]);
}

const saved = byId("saved").textContent;
(saved ? openReplay(saved) : openLive()).catch((error) => {
  byId("error").textContent = error.message;
});
