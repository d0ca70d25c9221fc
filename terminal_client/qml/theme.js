.pragma library

const night = "#0b0e14";
const panel = "#151a24";
const rule = "#2a3242";
const ink = "#f4f1e8";
const faint = "#a3acbd";
const gold = "#efc75e";
const family = "Inter";

function toneColour(tone) {
    return { turn: gold, win: "#62e69a", loss: "#d9dde6", alert: "#ffab70" }[tone] ?? ink;
}

// Real pixels to one of the 1280 by 720 that everything is laid out in.
function zoom(width, height) {
    return Math.max(0.5, Math.min(width / 1280, height / 720));
}
