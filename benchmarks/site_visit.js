/** What site_speed.py puts into each page: a player who does everything as soon as it can be done. */

{
  const times = {};
  const find = (selector) => document.querySelector(selector);
  /** Resolves to the time at which what is in the document now has been painted. */
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  const until = (condition) =>
    new Promise((done) => {
      const look = () => condition() && (watcher.disconnect(), done(condition()));
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const place = async (spot) => {
    const empty = spot.ariaLabel;
    spot.click();
    await until(() => find(`.spot[data-key="${spot.dataset.key}"]`)?.ariaLabel !== empty);
    return painted();
  };

  /** A newcomer makes one guided move, skips the rest, and plays b1. One who returns plays c1. */
  async function visit() {
    until(() => find("main .scene"))
      .then(painted)
      .then((time) => (times.shown = time));
    await until(() => find('.spot[data-key="b1"]'));
    if (find('[data-key="SKIP"]')) {
      await painted();
      times.guided = await place(find('.spot[tabindex="0"]'));
      find('[data-key="SKIP"]').click();
    }
    await until(() => find("body[data-ready] .spot") && !find('[data-key="SKIP"]'));
    times.board = await painted();
    times.moved = await place(find('[aria-label="b1, empty"], [aria-label="c1, empty"]'));
    fetch("/", { method: "POST", body: JSON.stringify(times) });
  }

  visit();
}
