// Keeps the keys to numbers and arrows out of the legend while the board's cells are too small to show them.

/**
 * @param {HTMLElement} board
 * @param {Element} legend
 */
export function fitLegend(board, legend) {
  const observer = new ResizeObserver(() => {
    if (board.isConnected) {
      // The style sheets hide a label by giving it no size.
      const { fontSize } = getComputedStyle(board.querySelector("svg") ?? board);
      legend.classList.toggle("wordless", fontSize === "0px");
    } else {
      observer.disconnect();
    }
  });
  observer.observe(board);
}
